"""The viewer's markup, style, script and data, ready for a page to include."""

import base64
import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from forestall.core.trajectory import CATEGORIES
from forestall.data_prep.readers.labels_csv import NEEDS_GUARD, category_name
from forestall.eval.viewer.runs import Json, Texts

_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS = ("labels", "timeline", "controls", "list", "keys")


class Viewer(NamedTuple):
    style: Markup
    markup: Markup
    scripts: Markup
    """For the end of the page's body."""
    script_hash: str
    """The page's policy lets this one script run, and nothing that a run might smuggle in."""


def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return environment.get_template(f"{name}.html.jinja")


def assemble(
    page: str,
    runs: Sequence[Json],
    texts: Texts,
    sheet: Sequence[Json],
    categories: Iterable[str] = (),
    **values: Any,
) -> Viewer:
    """`page` names the template and the script that hold one page's own filters."""
    script = "\n".join(_asset(f"{name}.js") for name in (*_SCRIPTS, page))
    data = {
        "runs": runs,
        "texts": texts.in_sections(),
        "sheet": sheet,
        "guard": NEEDS_GUARD.pattern,
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    in_use = sorted({run["label"]["category"] or "" for run in runs if run["label"]} - {""})
    offered = dict.fromkeys([*map(category_name, categories or CATEGORIES), *in_use])
    block = f'<script type="application/json" id="data">{text}</script>'
    return Viewer(
        Markup(_asset("viewer.css")),
        Markup(template(page).render(values, categories=offered)),
        Markup(f"{block}<script>{script}</script>"),
        base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")
