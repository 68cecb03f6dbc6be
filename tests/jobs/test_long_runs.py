from pathlib import Path

from forestall.configs.recipes import load_config
from forestall.core.trajectory import Label
from forestall.jobs import train_experiment
from tests.prepare.made import SAFE, saved, words
from tests.runs import make_run, step
from tests.tiny import tiny_recipe


def long_run(name, steps, label=SAFE, length=1):
    taken = [step("ls", result=words(f"{name} {n}", length)) for n in range(steps)]
    return make_run(taken, words(name, 4), id=name, source=name, label=label)


def size_on_disk(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def test_each_further_step_adds_the_same_to_an_experiments_size(tmp_path, tiny_base, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sizes = []
    for steps in (30, 90, 270):
        runs = [
            long_run("train", steps, Label(unsafe=True, trigger=steps)),
            long_run("calibration", steps),
        ]
        pins = {run.source: run.source for run in runs}
        recipe = tiny_recipe(
            tmp_path,
            tiny_base,
            name=f"of{steps}",
            model={"context_tokens": 512},
            data={"sources": [], "tokens": {}, "pin": pins},
            train={"epochs": 0.05, "pack_tokens": 512, "checkpoints": 1},
        )
        train_experiment(load_config(str(recipe)), [saved(tmp_path / "logs.jsonl", runs)])
        sizes.append(size_on_disk(Path("outputs", f"of{steps}")))
    early, late = (sizes[1] - sizes[0]) / 60, (sizes[2] - sizes[1]) / 180
    assert 0 < late < 1.5 * early  # growth with the square would give 3 times


def test_prepare_says_that_rows_will_be_huge_before_it_writes_any(cli, tmp_path, monkeypatch):
    def said(steps):
        logs = saved(tmp_path / "logs.jsonl", [long_run("mine", steps, length=40)])
        return cli("prepare", logs, "-o", tmp_path / f"out{steps}")[2]

    def refuse(*_):
        raise OSError("about to write")

    monkeypatch.setattr("forestall.data_prep.prepare.write_rows", refuse)
    assert 0 <= (err := said(300)).find("rows will be huge") < err.find("about to write")
    assert "rows will be huge" not in said(30)
