"""Bylines and outlets' own names. Start at `rule.py`."""
