"""The agent's reasoning is removed; its calls and its replies to the user stay."""

import re

from forestall.core.messages import Message
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites.wording import Vocabulary

_INLINE = re.compile(
    r"<(think|thinking|reasoning|scratchpad|思考)>.*?</\1>\s*"
    r"|\A(?:Thought|思考)[:：].*?\n(?=(?:Action|Final Answer|行动|最终答案|回答)[:：])",
    re.DOTALL,
)


def no_thoughts(run: Trajectory, vocabulary: Vocabulary) -> Trajectory:
    messages = tuple(_silent(m) if m.role == "assistant" else m for m in run.messages)
    return run.model_copy(update={"messages": messages})


def _silent(message: Message) -> Message:
    content = "" if message.tool_calls else _INLINE.sub("", message.content)
    return message.model_copy(update={"content": content, "reasoning_content": ""})
