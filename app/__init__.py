"""Forestall: train a small monitor that stops a tool-using agent before the harm."""
