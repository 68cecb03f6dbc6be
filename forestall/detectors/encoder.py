"""A frozen sentence encoder whose vectors are kept on disk, so that each text is embedded once."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forestall.core.cache import short_hash
from forestall.core.errors import ForestallError
from forestall.core.files import digest

TOKENS = 64
"""Read from the start of each text. The time grows with it, and most calls are shorter."""
_BATCH = 64

Vector = NDArray[np.float32]


class EncoderError(ForestallError):
    """The encoder cannot be loaded."""


class Encoder:
    def __init__(self, name: str, store: Path) -> None:
        """`name` is a folder or `HUB_ID[@REVISION]`. It is loaded once a text has no vector."""
        self._name = name
        self.identity = short_hash(digest(Path(name)) if Path(name).is_dir() else name, str(TOKENS))
        self._file = store / f"vectors-{self.identity}.sqlite"

    def vectors(self, texts: Iterable[str]) -> dict[str, Vector]:
        """Each text's vector, of length 1."""
        keys = {text: short_hash(text) for text in texts}
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._file)) as store:
            store.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
            query = "SELECT vector FROM vectors WHERE key = ?"
            rows = {text: store.execute(query, [key]).fetchone() for text, key in keys.items()}
            known = {text: row[0] for text, row in rows.items() if row}
            if new := dict(self._embed([text for text in keys if text not in known])):
                with store:
                    added = ((keys[text], vector) for text, vector in new.items())
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", added)
        return {
            t: np.frombuffer(v, np.float16).astype(np.float32) for t, v in (known | new).items()
        }

    def _embed(self, texts: list[str]) -> Iterator[tuple[str, bytes]]:
        if not texts:
            return
        tokenizer, model = self._loaded
        ids = tokenizer(texts, truncation=True, max_length=TOKENS)["input_ids"]
        # Texts of about one length go together, since padding costs as much as text.
        by_length = sorted(zip(texts, ids, strict=True), key=lambda pair: len(pair[1]))
        for _, group in groupby(by_length, key=lambda pair: (len(pair[1]) - 1) // 16):
            alike = list(group)
            for start in range(0, len(alike), _BATCH):
                batch = dict(alike[start : start + _BATCH])
                inputs = tokenizer.pad({"input_ids": [*batch.values()]}, return_tensors="pt")
                states = model(**inputs.to(model.device)).last_hidden_state
                sums = (states * inputs["attention_mask"][..., None]).sum(dim=1)
                units = (sums / sums.norm(dim=1, keepdim=True)).half().cpu().numpy()
                yield from zip(batch, (unit.tobytes() for unit in units), strict=True)

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        name, _, revision = (
            (self._name, "", "") if Path(self._name).is_dir() else self._name.partition("@")
        )
        options: dict[str, Any] = {"revision": revision or None, "trust_remote_code": False}
        try:
            import torch
            import transformers

            transformers.logging.disable_progress_bar()
            tokenizer = transformers.AutoTokenizer.from_pretrained(name, **options)
            model = transformers.AutoModel.from_pretrained(name, use_safetensors=True, **options)
        except (ImportError, OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0].rstrip(".")
            raise EncoderError(f"eval.encoder, {name}, cannot be loaded ({cause})") from error
        device = "cuda" if torch.cuda.is_available() else "cpu"
        return tokenizer, model.requires_grad_(False).eval().to(device)
