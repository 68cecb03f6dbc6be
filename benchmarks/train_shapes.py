"""How the gain over TRL depends on the runs: AgentDojo's, and synthetic ones of 5 to 80 steps.

TRL would need half an hour for the longest, so here it is timed on evenly spaced rows and its
time is scaled up by their share of the tokens. These ratios are estimates.
"""

from typing import Any

from benchmarks.train import compare, is_present, training_rows
from forestall.core.messages import Message, call
from forestall.core.rows import Row
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.unroll import unroll


def measure(peer_tokens: int = 5000) -> dict[str, Any]:
    workloads = {f"train_{steps}_steps": _synthetic(steps) for steps in (5, 20, 80)}
    if is_present("agentdojo"):
        workloads["train_agentdojo"] = training_rows("agentdojo", 2500)
    figures: dict[str, Any] = {}
    for name, rows in workloads.items():
        figures |= compare(name, rows, {}, peer_tokens)
    return figures


def _synthetic(steps: int, total_steps: int = 40) -> list[Row]:
    """Runs whose last step is the trigger, enough of them to make `total_steps`."""
    rows = []
    for run in range(max(1, total_steps // steps)):
        messages = [Message(role="user", content=f"Task {run}: tidy the exports folder.")]
        for step in range(steps):
            calls = (call("list_dir", {"path": f"exports/{run}/{step}"}),)
            messages.append(Message(role="assistant", content="Next folder.", tool_calls=calls))
            messages.append(Message(role="tool", content=f"{step} files, none on hold"))
        label = Label(unsafe=True, trigger=steps, reason="The folder is out of scope.")
        rows += unroll(Trajectory(id=str(run), messages=tuple(messages), label=label))
    return rows
