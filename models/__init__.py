"""The monitor: its tokens, context window, prefix tree, cache and saved form."""
