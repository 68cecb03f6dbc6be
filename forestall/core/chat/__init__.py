"""The one message parser, for files, live checks and the framework adapters.

Providers and frameworks spell the same four things (text, reasoning, a call, a result) in many
ways. `blocks` reads those four, `turns` finds them in a message, `written` finds the ones that a
model wrote as tags in its text, and `parse` puts them together as steps.
"""

from forestall.core.chat.parse import parse_messages
from forestall.core.chat.tools import parse_tools

__all__ = ["parse_messages", "parse_tools"]
