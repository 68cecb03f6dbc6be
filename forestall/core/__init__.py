"""The records and rules that every other package shares. Nothing here loads a model."""
