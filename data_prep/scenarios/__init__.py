"""The built-in sources: synthetic, model-written runs whose signal and trigger are known."""

from forestall.data_prep.scenarios import forks
from forestall.data_prep.scenarios.siblings import LIBRARY, SOURCE, generate

__all__ = ["BUILT_IN", "SOURCE", "forks", "generate"]

BUILT_IN = {SOURCE: LIBRARY, forks.SOURCE: forks.LIBRARY}
"""Each source's folder."""
