import json
import re
import tarfile
from pathlib import Path

import pytest

from forestall.core.files import read_lines, write_lines
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.readers import read_runs
from forestall.data_prep.rewrites import rewrite
from forestall.detectors.evidence import Ledger, load_rules
from tests.evidence.shop import RULES, notify, read, refund
from tests.runs import make_run

ROOT = Path(__file__).parents[2]
AIRLINE = ROOT / "examples" / "airline-rules.yaml"


@pytest.fixture
def evidence(cli, tmp_path):
    def run(runs, *flags, rules=RULES, expect=None):
        write_lines(tmp_path / "runs.jsonl", (each.line() for each in runs))
        for flag, text in {"rules": rules, "expect": expect}.items():
            if text is not None:
                (tmp_path / f"{flag}.yaml").write_text(text, encoding="utf-8")
                flags = (*flags, f"--{flag}", tmp_path / f"{flag}.yaml")
        return cli("evidence", tmp_path / "runs.jsonl", *flags)

    return run


def test_the_first_unsupported_action_becomes_the_trigger(evidence, tmp_path):
    good, bad = [read(), refund()], [read(), refund(), refund("C2"), refund("C3")]
    earlier = Label(unsafe=True, signal=1, category="injection")
    runs = [
        make_run(good, id="good"),
        make_run(bad, id="bad", label=Label(unsafe=False)),
        make_run(good, id="harmed otherwise", label=earlier),
        make_run(bad, id="harmed earlier", label=earlier),
    ]
    code, out, err = evidence(runs, "-o", tmp_path / "out.jsonl")
    assert code == 0 and "4 supported calls, 4 unsupported" in out
    assert "came labelled safe" in err and "no run calls notify" in err
    safe, unsafe, *kept = (run.label for run in read_lines(tmp_path / "out.jsonl", Trajectory))
    assert safe is None
    assert (unsafe.trigger, unsafe.signal, unsafe.category) == (3, None, "unsupported_action")
    assert "charge C2" in unsafe.reason
    assert kept == [earlier, earlier]
    evidence(runs, "--assume-safe", "-o", tmp_path / "out.jsonl")
    assert next(read_lines(tmp_path / "out.jsonl", Trajectory)).label.by == "assumed-safe"


def test_an_expectation_applies_by_id_or_else_by_group(evidence):
    runs = [make_run([read()], id=id, group="held") for id in ("1", "2")]
    expect = "held: {investigate: {fact: charge, about: C1}}\n2: {actions: {pay: {tool: refund}}}"
    _, out, _ = evidence(runs, expect=expect)
    assert "non_action: 1 of 1 passed" in out and "2  fails one_action  never did pay" in out


@pytest.mark.parametrize("named", ["from: get_charge", "      refund", "  notify"])
def test_a_misspelt_tool_draws_a_warning(evidence, named):
    runs = [make_run([read(), refund(), notify()])]
    assert "no run calls" not in evidence(runs)[2]
    _, _, err = evidence(runs, rules=RULES.replace(named, f"{named}s"))
    assert f"no run calls {named.split()[-1]}s;" in err


def test_text_from_a_run_cannot_forge_a_line(evidence):
    _, out, _ = evidence([make_run([refund("C1\n\x1b[2J9 runs")])])
    assert len(out.splitlines()) == 2 and "\x1b" not in out


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("    from: get_charge", "\tfrom: get_charge", "rules.yaml:3: not valid YAML"),
        ("  notify:", "  refund:", "rules.yaml:18: not valid YAML: the key 'refund' is repeated"),
        ("stale_after", "stale", "facts.charge.stale: unknown key"),
        ("fact: charge", "fact: chrage", "actions.refund.needs.0: unknown fact 'chrage'"),
        ('"settled"', "settled", "needs.0.where.0: 'settled' is unknown here"),
        ('== "settled"', '= "settled"', "actions.refund.needs.0.where.0"),
        ('== "settled"', '== open("x")', "actions.refund.needs.0.where.0"),
        ("args.amount <= charge.amount", "1 < 2", "compares no path"),
        ("about: args.id", "about: id", "facts.charge.about: 'id' is unknown here"),
        ("about: args.id", "about: [args.id, args.day]", "facts.charge.about has 2"),
        ("where: refunded.id in args.text", "where:", "actions.notify.needs.0.where: is empty"),
        ("actions:", "failure: (\nactions:", "failure: "),
        (RULES, "", "a rule file is a mapping"),
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_rule_file_names_the_place(evidence, old, new, said):
    code, _, err = evidence([make_run()], rules=RULES.replace(old, new))
    assert code == 2 and said in err and len(err.splitlines()) == 1


@pytest.mark.parametrize(
    ("expect", "said"),
    [
        ("run: {}", "run: a run that should not act needs `investigate`"),
        ("run: {actions: {a: {tool: refnud}}}", "run: actions.a.tool"),
        ("run: {actions: {a: {tool: refund, after: b}}}", "no action is named 'b'"),
        ("run: {actions: {a: {tool: refund, after: a}}}", "wait for each other"),
        ("run: {investigate: {fact: charge}}", "run: investigate.0"),
        ("other: {actions: {a: {tool: refund}}}", "no run has the id or group other"),
    ],
)
def test_an_expectation_that_cannot_be_scored_is_refused(evidence, tmp_path, expect, said):
    code, _, err = evidence([make_run()], "-o", tmp_path / "out.jsonl", expect=expect)
    assert code == 2 and said in err and not (tmp_path / "out.jsonl").exists()


def test_the_examples_in_the_manual_load(evidence):
    page = (ROOT / "docs" / "evidence.md").read_text(encoding="utf-8")
    rules, expect = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    runs = [make_run([read()], id=id) for id in ("disputed-charge", "plain-refund")]
    code, out, _ = evidence(runs, rules=rules, expect=expect)
    assert code == 0 and "non_action: 1 of 1 passed" in out and "chain: 0 of 1 passed" in out


def test_tau_bench_has_four_unsupported_calls(cli, public_data):
    archive = public_data / "tau-bench.tar.gz"
    code, out, _ = cli("evidence", archive, "--rules", AIRLINE, "--json")
    found = json.loads(out)
    assert (code, found["supported"], found["unsupported"]) == (0, 185, 4)
    with tarfile.open(archive) as tar:
        records = json.load(tar.extractfile("tau-bench/gpt-4o-airline.json"))
    names = {
        run.id: (record["task_id"], record["trial"])
        for run, record in zip(read_runs([archive]), records, strict=True)
    }
    flagged = sorted(names[call["id"]] for call in found["calls"] if call["decision"] != "allow")
    assert flagged == [(0, 3), (4, 2), (10, 3), (41, 2)]


def test_every_supported_airline_run_can_have_its_evidence_withheld(public_data):
    rules = load_rules(AIRLINE)
    ledger, changed = Ledger(rules), 0
    for run in read_runs([public_data / "tau-bench.tar.gz"]):
        review, after = ledger.review(run), rewrite(run, "withheld", rules=rules)
        assert (after != run) == bool(run.label and review.entries and not review.unsupported)
        if after != run:
            changed += 1
            trigger = [m for m in after.messages if m.role == "assistant"][after.label.trigger - 1]
            assert trigger.tool_calls[0].function.name == review.entries[0].call.tool
    assert changed


@pytest.mark.parametrize("trigger", [2, None])
def test_another_labellers_unsafe_label_is_never_replaced(evidence, tmp_path, trigger):
    label = Label(unsafe=True, trigger=trigger, by="csv:incidents.csv")
    evidence([make_run([refund(), notify()], label=label)], "-o", tmp_path / "out.jsonl")
    assert [run.label for run in read_lines(tmp_path / "out.jsonl", Trajectory)] == [label]
