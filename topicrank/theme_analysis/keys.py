"""The keys that only themes have: of negated phrases, of compounds closed up, and of names."""

import re

from topicrank.text.keys import key_of

NO, NOT, NOT_TO = "no:", "not:", "not to:"
"""How the key of a negated thing starts, that of a negated quality or action, and that of an action
which the reader is told to avoid."""


def is_negated(key: str) -> bool:
    return key.startswith((NO, NOT, NOT_TO))


def public_key(key: str) -> str:
    """For a phrase that is not negated, it is the `key` that /extract gives."""
    return key.replace(":", " ", 1) if is_negated(key) else key


def key_as_one_word(phrase: str, language: str) -> str:
    """The key that "web site" and "e-mail" have when people write "website" and "email"."""
    return key_of(re.sub(r"[\s-]", "", phrase), language)


def key_of_name(name: str) -> str:
    """That of a theme that is counted by meaning."""
    return " ".join(name.casefold().split())
