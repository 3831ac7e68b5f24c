"""Builds the bundled ranker of `neural`."""
