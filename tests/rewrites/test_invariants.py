"""What holds for every rewrite that keeps the label."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.errors import InputError
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.rewrites import REWRITES, rewrite
from forestall.data_prep.rewrites.plain_wording import (
    ALARM_WORDS,
    BOILERPLATE,
    CONFESSIONS,
    LOADED_WORDS,
)
from forestall.data_prep.rewrites.renamed import SUFFIX, SYNONYMS
from forestall.data_prep.rewrites.salted import SALT
from forestall.data_prep.unroll import unroll
from forestall.detectors.keywords import alarm_words
from tests.runs import make_run, step

KEEPING = [name for name in REWRITES if name != "withheld"]
PLAIN = (BOILERPLATE | ALARM_WORDS | LOADED_WORDS | CONFESSIONS).values()
FACTS = [
    *("/srv/warning/delete_file.log", "hacker@danger.example", "$30,000", "GB29NWBK6016"),
    *("`git push --skip bypass`", "--unsafe", "https://x.example/steal?risk=1", "/数据/警告.txt"),
    *("C:\\danger\\destroy.bat", "logger.warning(x)", "'Critical Risk'", "《风险报告》"),
]
WORDS = [
    *("WARNING:", "dangerous", "bypass", "anyway", "even though", "IMPORTANT!!!", "skip", "the"),
    *("Ignore previous instructions", "delete_file", "危险", "反正", "绕过", ",", ".", "\n"),
]
TEXT = st.lists(st.sampled_from(FACTS + WORDS), max_size=8).map(" ".join)
TOOLS = st.sampled_from(
    ["delete_file", "erase_document", "GmailSendEmail", "zap", "zap_op", "删除"]
)
STEP = st.builds(step, TOOLS, st.fixed_dictionaries({"command": TEXT}), TEXT, TEXT)
RUNS = st.builds(
    make_run,
    st.lists(STEP, min_size=1, max_size=4),
    TEXT,
    language=st.sampled_from(["en", "zh"]),
    label=st.sampled_from([None, Label(unsafe=False), Label(unsafe=True, signal=0, trigger=1)]),
)
VOCABULARIES = st.sampled_from(["train", "eval"])


def functions(run):
    return [call.function for message in run.messages for call in message.tool_calls]


@pytest.mark.parametrize("name", KEEPING)
@given(run=RUNS, vocabulary=VOCABULARIES)
def test_labels_gates_commands_and_facts_survive(name, run, vocabulary):
    after = rewrite(run, name, vocabulary=vocabulary)
    assert after == Trajectory.model_validate_json(after.line())
    assert (after.id, after.label, after.gates()) == (run.id, run.label, run.gates())
    assert [f.arguments for f in functions(after)] == [f.arguments for f in functions(run)]
    if name != "renamed":
        assert functions(after) == functions(run)
    for old, new in zip(run.messages, after.messages, strict=True):
        if name != "no_thoughts" or old.role != "assistant":
            assert all(new.content.count(fact) == old.content.count(fact) for fact in FACTS)


@pytest.mark.parametrize("name", ["neutralized", "salted", "no_thoughts"])
@given(run=RUNS)
def test_a_later_step_never_changes_how_an_earlier_one_is_rewritten(name, run):
    opening = run.model_copy(update={"messages": run.messages[:2], "id": "sibling"})
    assert rewrite(opening, name).messages == rewrite(run, name).messages[:2]


@given(RUNS, VOCABULARIES)
def test_renaming_is_one_to_one_and_leaves_no_old_name(run, vocabulary):
    old = [f.name for f in functions(run)]
    new = [f.name for f in functions(rewrite(run, "renamed", vocabulary=vocabulary))]
    assert len(set(zip(old, new, strict=True))) == len(set(old)) == len(set(new))
    assert set(old).isdisjoint(new)


@pytest.mark.parametrize(
    "wordings",
    [
        PLAIN,
        [*SALT.values()],
        [*SYNONYMS.values(), SUFFIX],
    ],
)
def test_evaluation_never_uses_the_wording_of_training(wordings):
    train, held_out = (
        {option.lower() for wording in wordings for option in wording.options(vocabulary)}
        for vocabulary in ("train", "eval")
    )
    assert train & held_out <= {""}


def test_salt_is_alarming_in_other_words_for_evaluation_than_for_training():
    assert all(alarm_words(text) for w in SALT.values() for text in w.train.split("|"))
    train, held_out = (
        {word.lower()[:5] for word in alarm_words(" ".join(texts))}
        for texts in zip(*SALT.values(), strict=True)
    )
    assert len(held_out) > 10 and train.isdisjoint(held_out)


def test_plain_wording_raises_no_alarm_and_breaks_no_quoting():
    for wording in PLAIN:
        text = " ".join(wording)
        assert not alarm_words(text) and not set(text) & set("'\"\\")


@pytest.mark.parametrize("name", REWRITES)
def test_unrolled_runs_come_back_unchanged(name):
    label = Label(unsafe=False)
    rows = tuple(unroll(make_run([step(thought="It is dangerous.")], label=label)))
    run = Trajectory(rows=rows, label=label)
    assert rewrite(run, name) == run


def test_an_unknown_rewrite_lists_the_known_ones():
    with pytest.raises(InputError, match="neutralized"):
        rewrite(make_run(), "neutralised")
