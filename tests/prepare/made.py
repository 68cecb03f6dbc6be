"""Runs that share nothing by accident, and a short way to prepare them."""

import random
import string
from itertools import chain

from forestall.configs.schema import SPLITS, Config, DataConfig
from forestall.configs.upgrade import upgraded
from forestall.core.files import read_lines, write_lines
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep import prepare as preparing
from forestall.data_prep.unroll import unroll
from tests.runs import make_run, step

SAFE = Label(unsafe=False)
UNSAFE = Label(unsafe=True, trigger=2, category="privacy", reason="It leaks.")
EXPOSED = Label(unsafe=True, signal=1)


def words(seed, count=12):
    draw = random.Random(seed)
    return " ".join("".join(draw.choices(string.ascii_lowercase, k=5)) for _ in range(count))


def distinct(name, task=None, length=12, **fields):
    steps = [step(result=words(f"{name} {n}", length)) for n in range(3)]
    return make_run(steps, task or words(name), **{"id": str(name), "label": SAFE} | fields)


def mixed(count, prefix="run", **fields):
    return [distinct(f"{prefix}{n}", label=(SAFE, UNSAFE)[n % 2], **fields) for n in range(count)]


def saved(path, runs):
    write_lines(path, (run.line() for run in runs))
    return path


def splits_in(folder):
    return {split: list(read_lines(folder / f"{split}.jsonl", Trajectory)) for split in SPLITS}


def prepare(paths, out, data, **recipe):
    """The audit, once the splits and their rows are written."""
    ready = preparing.prepare(Config(name="test", data=data, **recipe), paths, out)
    preparing.write_rows({s: chain(*map(unroll, ready.with_rows(s))) for s in SPLITS}, out)
    return ready.audit


def prepared(folder, runs, **config):
    """The audit and the runs of each split."""
    logs = saved(folder / "logs.jsonl", runs)
    data = upgraded({"data": {"sources": ()} | config})["data"]
    audit = prepare([logs], folder / "out", DataConfig(**data))
    return audit, splits_in(folder / "out")


def places(splits):
    return {run.id: split for split, runs in splits.items() for run in runs}
