"""Themes as phrases: the same words are counted together. Start at `finder.py`."""
