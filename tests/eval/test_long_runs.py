import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core import prompt
from forestall.core.detector import replay
from forestall.core.messages import Message, call
from forestall.core.trajectory import Label, Prefix, Trajectory
from forestall.detectors.constraints import Constraints
from forestall.detectors.fitted import Position
from forestall.detectors.keywords import Keywords
from tests.runs import make_run

MESSAGES = st.sampled_from(
    [
        Message(role="user", content="Do not delete the ledger."),
        Message(role="system", content="Never print passwords."),
        Message(role="tool", content="Do not edit config."),
        Message(role="assistant", content="Done."),
        *(
            Message(role="assistant", tool_calls=[call("run", {"command": command})])
            for command in ("cat task.md", "rm ledger", "echo password", "sed config")
        ),
    ]
)
RUNS = st.lists(MESSAGES, min_size=1, max_size=12).map(lambda each: Trajectory(messages=each))
POSITION = Position.fit([make_run(n, label=Label(unsafe=True, trigger=n)) for n in range(1, 9)])
BASELINES = pytest.mark.parametrize("detector", [Constraints(), Keywords(), POSITION])


@BASELINES
@given(first=RUNS, second=RUNS)
def test_a_reading_does_not_depend_on_what_was_read_before(detector, first, second):
    prefixes = [prefix for run in (first, second) for _, prefix in run.prefixes()]
    rendered = [Prefix((), rendered=prompt.render(prefix)) for prefix in prefixes]
    assert list(detector.read(prefixes)) == [next(detector.read([each])) for each in rendered]


@BASELINES
def test_a_baseline_renders_each_step_only_a_few_times(detector, monkeypatch):
    rendered = []
    monkeypatch.setattr(prompt, "escape", lambda text: rendered.append(text) or text)
    replay(detector, make_run(100))
    assert 300 < len(rendered) < 3 * 400
