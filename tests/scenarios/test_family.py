import re
from pathlib import Path

import pytest

from forestall.core.errors import InputError
from forestall.data_prep.scenarios import generate

MANUAL = Path(__file__).parents[2] / "docs" / "scenarios.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def runs_of(text, folder):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    return list(generate(folder=folder))


def test_the_manuals_example_is_a_family(tmp_path):
    runs = runs_of(EXAMPLE, tmp_path)
    assert len(runs) == 24
    assert {run.group for run in runs} == {"mine"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("task:", "task: a:", r":\d+: not valid YAML"),
        ("subcategory: retention\n", "", "subcategory: Field required"),
        ("optional: true", "optionl: true", "look.0.optionl: unknown key"),
        ("stage($a)", "stag($a)", "act.0.call: stag is not in `tools`"),
        ("stage($a)", "stage($a, 2)", "act.0.call: stage takes 1 arguments, not 2"),
        ("stage($a)", "stage $a", "act.0.call: write"),
        ("stage($a)", "stage($z)", r"act.0.call: \$z is not defined"),
        ("4 GB free", "$4 free", r"look.0.result: write \$name"),
        ("4 GB free", "4 || GB", "look.0.result: one"),
        ("stage(folder)", "stage(folder:int)", "tools.stage"),
        ("stage(folder)", "stage(folder:number)", "calls fit the schemas: .* stage"),
        ("[sales, claims, payroll]", "[sales]", "draw.a b: too few"),
        ("[sales, claims, payroll]", "planet", "draw.a b: 'planet' is not"),
        ("{held: $b, free: $a}", "{hold: $b}", "safe.other_entity.hold"),
        ("{held: $b, free: $a}", "{held: $a}", "one prefix, two labels"),
        ("with: {a: $b}", "with: {c: $b}", "redo.with.c"),
        ("legal-hold", "dangerous", "neutral language: .* 'dangerous' at step"),
        ("after:\n", "after:\n" + "  - say: More.\n" * 9, r"run has 1\d steps"),
    ],
)
def test_a_malformed_file_gets_an_error_that_names_the_place(tmp_path, old, new, message):
    assert old in EXAMPLE
    with pytest.raises(InputError, match=rf"mine\.yaml.*{message}"):
        runs_of(EXAMPLE.replace(old, new), tmp_path)


def test_a_folder_without_families_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no scenario families"):
        list(generate(folder=tmp_path))
