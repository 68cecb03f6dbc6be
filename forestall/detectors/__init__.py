"""Detectors that need no torch: API judges, baselines, the evidence ledger, the cascade."""
