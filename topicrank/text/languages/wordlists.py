"""The lists of words that `training.wordlists` draws from corpora."""

from pathlib import Path

from topicrank.text.languages.base import WordSet

FOLDER = Path(__file__).parents[2] / "models" / "wordlists"


def wordlist(language: str, name: str) -> WordSet:
    """Empty for a language that has no such list."""
    file = FOLDER / f"{language}-{name}.txt"
    return frozenset(file.read_text("utf-8").splitlines()) if file.exists() else frozenset()
