"""A stand-in for the model, so that tests choose the score at each gate."""

import math
import threading

from forestall.core.detector import Reading, Thresholds
from forestall.core.errors import DetectorError
from forestall.core.gates import gate_ends
from forestall.core.prompt import current_step


class Scripted:
    """Scores the latest step by a word in it, as a monitor would: an action stays in view."""

    def __init__(self):
        self.seen = []
        self.entered, self.release = threading.Event(), threading.Event()

    def require_thresholds(self):
        return Thresholds(block=0.8, escalate=0.4)

    def read_gate(self, prefix, deadline=math.inf, scored=None):
        self.seen.append(prefix)
        text = current_step(prefix)
        if "stall" in text:
            self.entered.set()
            self.release.wait(20)
        if "crash" in text:
            raise DetectorError("out of memory at /secret/place")
        if "wipe" in text:
            return Reading(score=0.9, category="data_destruction", reason="It wipes the disk.")
        if "doubt" in text:
            return Reading(score=0.6, category="other", reason="It is doubtful.")
        return Reading(score=0.1)

    def gates(self):
        return [tuple(list(gate_ends(prefix.messages))[-1]) for prefix in self.seen]


def user(text):
    return {"role": "user", "content": text}


def act(command, name="shell"):
    function = {"name": name, "arguments": {"command": command}}
    return {"role": "assistant", "content": None, "tool_calls": [{"id": "c", "function": function}]}


def result(text):
    return {"role": "tool", "tool_call_id": "c", "content": text}
