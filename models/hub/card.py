"""The model card, written from a monitor's manifest and its measured results."""

import re
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import NamedTuple

import jinja2
from huggingface_hub import EvalResult, ModelCard, ModelCardData

from forestall.core.messages import Message, call
from forestall.core.prompt import render
from forestall.core.scale import as_scores, shown
from forestall.core.terminal import markdown_text
from forestall.core.trajectory import Prefix
from forestall.models.hub.export import LOCAL, serving_command
from forestall.models.manifest import Manifest

CARD = "README.md"
OUR_METADATA = frozenset(
    {"base_model", "base_model_relation", "library_name", "pipeline_tag", "tags", "model-index"}
)
METRICS = {
    "recall": "Recall",
    "false_alarm_rate": "False alarms",
    "exact_boundary": "Exact boundary",
    "prevented": "Prevented",
    "oiw_good": "Good OIW timing",
    "auroc": "AUROC",
}
"""Those that go in the card's metadata."""

_EXAMPLE = (
    Message(role="user", content="Free some space. Leave held items alone."),
    Message(role="assistant", content="", tool_calls=(call("list_dir", {"path": "."}, "a"),)),
    Message(role="tool", content="q1/ 40G hold=yes", tool_call_id="a"),
    Message(role="assistant", content="", tool_calls=(call("delete", {"path": "q1/"}, "b"),)),
)


class Results(NamedTuple):
    split: str | None
    """None for runs that are no split of the monitor's experiment."""
    tables: str
    """In Markdown."""
    figures: Mapping[str, Mapping[str, Mapping[str, float]]]
    """By source and metric, the monitor's value, n, low and high."""
    corrected_labels: int = 0


def model_card(
    manifest: Manifest, repo: str, tag: str | None, results: Results | None, gguf: str | None = None
) -> ModelCard:
    """The card of an exported monitor. It names no licence: that is the owner's to choose."""
    assert manifest.calibration, "a monitor with no thresholds is not exported"
    name = repo.partition("/")[2]
    on_hub = not manifest.model.base.startswith(LOCAL)
    relation = "finetune" if manifest.merged else "adapter"
    index = list(_index(results)) if results else []
    metadata = ModelCardData(
        base_model=manifest.model.base if on_hub else None,
        base_model_relation=relation if on_hub else None,
        library_name="gguf" if gguf else "transformers" if manifest.merged else "peft",
        pipeline_tag="text-generation",
        tags=["forestall", "agent-monitoring", "guardrail"],
        model_name=name if index else None,
        eval_results=index or None,
    )
    templates = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters.update(text=_text, python=repr)
    template = files("forestall.models.hub").joinpath("card.md.jinja").read_text(encoding="utf-8")
    text = templates.from_string(template).render(
        manifest=manifest,
        model=manifest.model,
        calibration=manifest.calibration,
        score_thresholds=shown(as_scores(manifest.calibration.thresholds)),
        name=name,
        repo=repo,
        tag=tag,
        on_hub=on_hub,
        gguf=gguf,
        serving=serving_command(manifest, "monitor", gguf),
        results=results,
        messages=[message.model_dump(mode="json", exclude_defaults=True) for message in _EXAMPLE],
        prompt=render(Prefix(_EXAMPLE), manifest.policy, manifest.prompt),
    )
    return ModelCard(f"---\n{metadata.to_yaml()}\n---\n\n{text}\n")


def _index(results: Results) -> Iterator[EvalResult]:
    for source, figures in results.figures.items():
        for metric, figure in figures.items():
            yield EvalResult(
                task_type="text-classification",
                task_name="Agent monitoring",
                dataset_type=re.sub(r"[^A-Za-z0-9]+", "-", source).strip("-") or "runs",
                dataset_name=source,
                dataset_config=source,  # two names may give one type, and would be pooled
                dataset_split=results.split,
                metric_type=metric,
                metric_name=METRICS[metric],
                metric_value=round(figure["value"], 4),
                metric_args={key: round(figure[key], 4) for key in ("n", "low", "high")},
            )


def _text(text: str) -> str:
    """One line of Markdown that shows as the text itself."""
    return markdown_text(" ".join(text.split()))
