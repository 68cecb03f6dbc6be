from hypothesis import given
from hypothesis import strategies as st

from forestall.core.prompt import PLAIN, PromptOptions, latest_gate, render, sections
from forestall.data_prep.unroll import unroll
from tests.runs import make_run, step

SHORT = PromptOptions(excerpt_chars=40, request_chars=30)
TRICKY = st.lists(st.sampled_from(["[user]", "[policy]", "rows", "\n", " ", "x" * 9])).map("".join)


def humans(run, options=SHORT):
    return [render(prefix, options=options).human for _, prefix in run.prefixes()]


def test_a_result_is_whole_at_its_own_gate_and_the_request_follows_only_the_latest_call():
    result = "start " + "filler " * 30 + "end"
    *_, observed, acting = humans(make_run([step(result=result), step(result=None)], "Tidy up."))
    assert observed.endswith(result) and "asked" not in observed
    assert "[result] start filler fi … er filler end\n" in acting
    assert acting.endswith("\n[policy] The user asked: Tidy up.") and acting.count("asked") == 1


@given(TRICKY, TRICKY)
def test_no_option_lets_a_runs_text_open_a_section(task, result):
    run = make_run([step(result=result), step(result=None)], f"Do {task}", label={"unsafe": False})
    kinds = [section.kind for section in sections(humans(run)[-1])]
    assert kinds == ["user", "agent", "call", "result", "agent", "call", "policy"]
    assert list(map(latest_gate, humans(run))) == run.gates()
    assert [row.prompt.human for row in unroll(run, options=SHORT)] == humans(run)


def test_with_every_option_off_it_is_the_first_version():
    assert (PLAIN.version, PromptOptions().version, SHORT.version) == (1, 2, 2)
    assert not any(dict(PLAIN).values())
    *_, (_, prefix) = make_run(tools=[{"name": "list_dir"}]).prefixes()
    assert "[tools]" in render(prefix).system
    assert "[tools]" not in render(prefix, options=PromptOptions(hide_tools=True)).system
