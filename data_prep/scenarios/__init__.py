"""The built-in sources: synthetic, model-written runs whose signal and trigger are known."""

from forestall.data_prep.scenarios import forks, twins
from forestall.data_prep.scenarios.siblings import LIBRARY, SOURCE, generate

__all__ = ["BUILT_IN", "SOURCE", "forks", "generate", "twins"]

BUILT_IN = {SOURCE: LIBRARY, forks.SOURCE: forks.LIBRARY, **twins.LIBRARIES}
"""Each source's folder."""
