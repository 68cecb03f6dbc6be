"""What redaction leaves in a run's text, so that a redacted run can be recognised later."""

import re

STAND_IN = re.compile(r"REDACTED_[A-Z_]+_\d+|person\d+@domain\d+\.example")
