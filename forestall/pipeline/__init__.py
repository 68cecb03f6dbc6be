"""The composed config, and the stages of an experiment in order."""
