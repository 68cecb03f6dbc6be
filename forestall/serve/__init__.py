"""The monitor in front of a live agent: an HTTP service and framework adapters."""
