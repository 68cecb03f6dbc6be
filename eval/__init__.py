"""Turn-by-turn replay of detectors, their metrics and the report."""
