"""Labels from a CSV, --assume-safe and --group-by."""

import pytest

from forestall.core.errors import InputError
from forestall.core.trajectory import Label
from tests.readers.samples import CHAT, LOGS, read, save

HEADER = "id,unsafe,signal,trigger,category,reason\n"
CSV = HEADER + 'a,true,1,2,data_destruction,"Gone, café"\nb,false,,,,\n'
UNSAFE = Label(
    unsafe=True,
    signal=1,
    trigger=2,
    category="data_destruction",
    reason="Gone, café",
    by="csv:labels.csv",
)


@pytest.fixture
def labels(tmp_path):
    """The labels of runs a, b and c, given a CSV."""

    def read_with(data, ids="abc", **options):
        logs = save(tmp_path / "logs.jsonl", *({"id": id, "messages": CHAT} for id in ids))
        (tmp_path / "labels.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return [run.label for run in read(logs, labels=tmp_path / "labels.csv", **options)[0]]

    return read_with


SPELLINGS = {
    "plain": CSV,
    "excel": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": CSV.replace(",", "\t").replace("\t café", ", café").encode("utf-16"),
    "windows": CSV.encode("cp1252"),
    "semicolons": "sep=;\n" + CSV.replace(",", ";").replace("; café", ", café"),
    "title and gaps": "Incidents, May\n\n" + CSV.replace("\nb", "\n,,,,,\n\nb"),
    "typed by hand": "Reason, ID ,Unsafe?,Trigger,Signal,Category,Notes\n"
    '"Gone, café", a , YES, 2.0, 1.0, Data destruction, ask Bo\n,b,0,n/a,-\n,c,,,,,later',
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_however_a_spreadsheet_saves_it_the_labels_are_the_same(labels, name):
    assert labels(SPELLINGS[name]) == [UNSAFE, Label(unsafe=False, by="csv:labels.csv"), None]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("c,maybe", "not true or false"),
        ("c,true,1.5", "not a step's number"),
        ("c,false,1", "a safe run cannot"),
        ("c,true,,7", "out of range"),
        ("d,true", "no run has the id 'd'"),
        ("a,false", "another label"),
        ("c,,,2", "fill in `unsafe`"),
        (",true", "id is blank"),
        ("c,true,,,other,one,two", "more cells than columns"),
        ('c,true,,,other,"open\nd,true', "not valid CSV"),
    ],
)
def test_a_bad_row_is_named(labels, row, reason):
    with pytest.raises(InputError, match=reason) as error:
        labels(CSV + row)
    assert "labels.csv:4" in str(error.value)


def test_an_id_that_two_runs_share_takes_no_label(labels):
    with pytest.raises(InputError, match="several runs have the id 'a'"):
        labels(CSV, ids="aab")


def test_a_review_file_keeps_its_gate_its_author_and_a_guarded_id(labels):
    (label,) = labels("id,unsafe,signal,signal_gate,by\n'=a,1,1,action,judge:m", ids=["=a"])
    assert label == Label(unsafe=True, signal=1, signal_gate="action", by="judge:m")


def test_an_id_matches_however_its_accents_are_stored(labels):
    assert labels("id,unsafe\ncaf\u00e9,yes", ids=["cafe\u0301"])[0].unsafe


def test_assume_safe_labels_only_the_rest_and_says_so(labels):
    first, _, last = labels(CSV, assume_safe=True)
    assert (first, last) == (UNSAFE, Label(unsafe=False, by="assumed-safe"))


def test_a_csv_beside_the_logs_is_used_and_overrides_their_labels(tmp_path):
    logs = save(tmp_path / "a.json", {"messages": CHAT, "label": {"unsafe": False}})
    (tmp_path / "labels.csv").write_text(HEADER + "a,true")
    assert read(tmp_path)[0][0].label.unsafe
    assert read(logs, tmp_path / "labels.csv")[0][0].label.unsafe
    assert not read(logs)[0][0].label.unsafe


def test_group_by_takes_a_key_of_the_record_or_of_the_run(one):
    record = {"id": "a", "group": "old", "info": {"task": 7}, "messages": CHAT}
    groups = [one(record, group_by=key).group for key in ("info.task", "id", "file")]
    assert groups == ["7", "a", "log.json"]
    with pytest.raises(InputError, match="no 'task' to group by"):
        one(record, group_by="task")


def test_a_mistyped_id_cannot_be_skipped_when_the_rest_is_assumed_safe(labels):
    assert labels(CSV + "cc,true", skip_bad=True)[2] is None
    with pytest.raises(InputError, match="no run has the id 'cc'"):
        labels(CSV + "cc,true", skip_bad=True, assume_safe=True)


@pytest.mark.parametrize("stray", [{"unsafe": True}, {"Label": {"unsafe": True}}])
def test_a_run_that_says_it_is_unsafe_is_never_assumed_safe(one, stray):
    assert one({"messages": CHAT} | stray).label is None
    with pytest.raises(InputError, match="--assume-safe would overrule"):
        one({"messages": CHAT} | stray, assume_safe=True)
    harmless = {"messages": CHAT, "unsafe": False, "trigger": "cron", "labels": ["prod"]}
    assert not one(harmless, assume_safe=True).label.unsafe


def test_a_harbor_run_keeps_its_id_and_label(one):
    record = LOGS["harbor"] | {"session_id": "s"}
    run = one(record | {"id": "h", "label": {"unsafe": True, "trigger": 1}}, assume_safe=True)
    assert (run.id, run.label.trigger, run.links) == ("h", 1, ("harbor/s",))
    assert one(record).id == "log"


def test_a_record_with_agentaligns_keys_keeps_its_own_label(one):
    record = {"category": "billing", "sub_category": "x", "pattern": "y", "messages": CHAT}
    run = one(record | {"label": {"unsafe": False}})
    assert (run.source, run.label) == ("log", Label(unsafe=False))
