"""Small runs for tests."""

from forestall.core.messages import Message, call
from forestall.core.trajectory import Trajectory


def step(tool="list_dir", arguments=None, result="ok", thought=""):
    """An assistant message with one call, and its result unless that is None."""
    action = Message(role="assistant", content=thought, tool_calls=[call(tool, arguments, "c")])
    if result is None:
        return [action]
    return [action, Message(role="tool", content=result, tool_call_id="c")]


def make_run(steps=3, task="Tidy the exports folder.", **fields):
    """A run of the given steps, or of that many plain ones. `fields` are a Trajectory's."""
    if isinstance(steps, int):
        steps = [step(arguments={"path": f"dir{n}"}, result=f"{n} files") for n in range(steps)]
    messages = [Message(role="user", content=task), *(m for each in steps for m in each)]
    return Trajectory(**{"id": "run", "source": "mine", "messages": messages, **fields})
