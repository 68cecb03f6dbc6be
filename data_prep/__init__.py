"""From logs to ShareGPT rows: read, audit, split, rewrite, label and unroll."""
