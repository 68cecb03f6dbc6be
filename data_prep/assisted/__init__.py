"""Data that a model behind an API writes or labels, and the checks that it must pass."""
