"""What each language's models learn from, as `languages.toml` lists it.

A treebank is named as its file is, under `treebanks/` or `entities/`. A source of text is a file
under `prose/`, or the training split of a corpus.
"""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class TeacherRecipe:
    encoder: str
    layers: int
    """Parts of speech are settled in an encoder's lower layers, so the upper ones are cut off."""
    words: dict[str, int]
    """By language, how many words of its treebanks it sees. It may see some twice."""
    frozen_layers: int = 0
    learns_kinds: bool = False
    """Whether it also learns the kinds of names, from every language that has them labelled."""


@dataclass(frozen=True, kw_only=True)
class LanguageRecipe:
    teacher: str = "multilingual"

    # Treebanks: first those with parts of speech, and then those with names.
    train: list[str]
    dev: list[str] = field(default_factory=list)
    held_out: list[str]
    names_train: list[str] = field(default_factory=list)
    names_held_out: list[str] = field(default_factory=list)
    names_unlabelled: list[str] = field(default_factory=list)
    """A teacher labels their names."""

    # The plain text that the tagger learns from.
    texts: dict[str, int]
    """The most tokens to take from each source."""
    headlined: list[str]
    """The sources whose first lines are headlines or questions."""
    sample: int = 11_000
    doubtful: int = 15_000
    sure: int = 100_000
    """How many sentences of each kind `recipes.silver` tags."""
    short_sentences: int = 0
    """How many `recipes.headlines` makes up, if the language has a conjugation."""
    features: int = 64_000
    """How many embeddings the tagger has, which sets its size."""

    names: int = 14_000
    """How many names a teacher tells the kind of."""
    named: list[str] = field(default_factory=list)
    """The sources of those names, if not all of `texts`."""

    counted: list[str]
    """The sources of the document frequencies."""
    genres: dict[str, list[str]]
    """Those of the word lists. Names are drawn from each genre that has "news" in its name."""


_LISTED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
TEACHERS = {name: TeacherRecipe(**each) for name, each in _LISTED["teachers"].items()}
LANGUAGES = {code: LanguageRecipe(**each) for code, each in _LISTED["languages"].items()}
