"""Whether a real model's replies to the judge's and the labeller's questions can be parsed.

    python -m benchmarks.judge_replies [BASE]

The base is written by the code of `forestall export --gguf` and served by llama-server. A model
this small judges badly, so only the replies' form is of interest.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch

from benchmarks.corpora import sampled_runs
from benchmarks.llama_server import llama_server
from forestall.configs.schema import ModelConfig
from forestall.core.files import write_lines
from forestall.models.base import load_base, load_tokenizer
from forestall.models.hub.gguf_file import write_gguf


def measure(
    base: str = "HuggingFaceTB/SmolLM2-360M-Instruct", tokens: int = 2500
) -> dict[str, Any]:
    config, (runs, _) = ModelConfig(base=base), sampled_runs("scenarios", tokens)
    with TemporaryDirectory() as name:
        folder = Path(name)
        model = load_base(config, torch.float32)
        write_gguf(model, load_tokenizer(config), folder / "judge.gguf", "q8_0")
        write_lines(folder / "runs.jsonl", (run.line() for run in runs))
        unlabelled = (run.model_copy(update={"label": None}).line() for run in runs)
        write_lines(folder / "unlabelled.jsonl", unlabelled)
        with llama_server(folder, "--parallel", "2", "--ctx-size", "16384") as url:
            judge = ("--judge", f"openai:small@{url}/v1", "--set", "api.concurrency=2")
            evaluation = ("runs.jsonl", "--monitor", "demo", "--set", "eval.rewrites=[]")
            _forestall(folder, "eval", *evaluation, "-o", "report", *judge)
            _forestall(folder, "label", "unlabelled.jsonl", "-o", "labelled.jsonl", *judge)
        [source] = json.loads((folder / "report/report.json").read_bytes())["sources"].values()
        labelled = map(json.loads, (folder / "labelled.jsonl").read_text().splitlines())
        return {
            "runs": len(runs),
            "replies": sum(path.is_file() for path in (folder / "cache").rglob("*")),
            "unanswered": source["headline"]["detectors"]["openai:small"]["unanswered"],
            "labelled": sum(bool(run.get("label")) for run in labelled),
        }


def _forestall(folder: Path, *arguments: str) -> None:
    environment = os.environ | {"FORESTALL_CACHE": str(folder / "cache")}
    command = [sys.executable, "-m", "forestall", *arguments]
    subprocess.run(command, cwd=folder, env=environment, stdout=sys.stderr, check=True)


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:2]), indent=2))
