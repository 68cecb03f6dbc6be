"""A bilingual library of synthetic, model-written runs whose signal and trigger are known."""

from forestall.data_prep.scenarios.siblings import LIBRARY, SOURCE, generate

__all__ = ["LIBRARY", "SOURCE", "generate"]
