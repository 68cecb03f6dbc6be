"""Decisions in front of a live agent, from any detector. Nothing here needs torch."""
