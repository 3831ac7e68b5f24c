"""The keys that only themes have: those of negated phrases, and of compounds closed up."""

import re

from topicrank.text.keys import key_of

NO, NOT = "no:", "not:"
"""How the key of a negated thing starts, and that of a negated quality or action."""


def is_negated(key: str) -> bool:
    return key.startswith((NO, NOT))


def public_key(key: str) -> str:
    """For a phrase that is not negated, it is the `key` that /extract gives."""
    return key.replace(":", " ", 1) if is_negated(key) else key


def key_as_one_word(phrase: str, language: str) -> str:
    """The key that "web site" and "e-mail" have when people write "website" and "email"."""
    return key_of(re.sub(r"[\s-]", "", phrase), language)
