"""When a phrase counts as a reference: the same words, after lower-casing and stemming."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from topicrank.languages import get_language
from topicrank.languages.spelling import stemmer

_APOSTROPHES = re.compile("[’‘ʼ`´]")
_TOKEN = re.compile(r"\w+(?:-\w+)*|\S")


@cache
def _loose_spaces(language: str) -> re.Pattern[str]:
    """What tokenisers split off: "real - time", "alzheimer 's", "l' eau", "tcp / ip", "( hcc )"."""
    elision = get_language(language).elision or r"(?:[cdjlmnst]|qu)'"
    return re.compile(rf"(?<=\w) ([-/']) (?=\w)|(?<=\w) ('s\b|[,)])|(\(|\b(?:{elision})) (?=\w)")


def _fold(text: str) -> str:
    return _APOSTROPHES.sub("'", unicodedata.normalize("NFC", text).lower())


def _as_written(folded: str, language: str) -> str:
    """A phrase without the spaces that a tokeniser put in it.

    >>> _as_written("real - time systems for alzheimer 's disease", "en")
    "real-time systems for alzheimer's disease"
    """
    return _loose_spaces(language).sub(r"\1\2\3", " ".join(folded.split()))


def _stemmer(language: str) -> Callable[[list[str]], list[str]]:
    stem = stemmer("porter" if language == "en" else language)
    return lambda words: list(map(stem, words))


def match_key(phrase: str, language: str, stemmed: bool = False) -> str:
    """Equal for two phrases that match."""
    words = _as_written(_fold(phrase), language).split()
    return " ".join(words if stemmed else _stemmer(language)(words))


@dataclass(frozen=True, slots=True)
class Reference:
    text: str
    keys: frozenset[str]
    """One for each of its forms."""
    is_present: bool


class Matcher:
    """Matches phrases of one document."""

    def __init__(self, language: str, text: str) -> None:
        self._language, self._stem = language, _stemmer(language)
        tokens = _TOKEN.findall(_fold(text))
        distinct = list(set(tokens))
        stems = dict(zip(distinct, self._stem(distinct), strict=True))
        self._stemmed_text = f" {' '.join(map(stems.__getitem__, tokens))} "

    def key(self, phrase: str, stemmed: bool = False) -> str:
        return match_key(phrase, self._language, stemmed)

    def references(self, references: Iterable[list[str]], stemmed: bool) -> list[Reference]:
        """The distinct references that are not blank."""
        distinct: dict[frozenset[str], Reference] = {}
        for forms in references:
            forms = [form for form in forms if form.strip()]
            keys = frozenset(self.key(form, stemmed) for form in forms)
            if keys and keys not in distinct:
                is_present = any(self._is_in_text(form, stemmed) for form in forms)
                distinct[keys] = Reference(forms[0].strip(), keys, is_present)
        return list(distinct.values())

    def _is_in_text(self, form: str, stemmed: bool) -> bool:
        """The text may be tokenised too, so look for the form both as given and as written."""
        return any(
            f" {' '.join(tokens if stemmed else self._stem(tokens))} " in self._stemmed_text
            for tokens in map(
                _TOKEN.findall, {_fold(form), _as_written(_fold(form), self._language)}
            )
        )


def match(predictions: Iterable[Iterable[str]], references: list[Reference]) -> dict[int, int]:
    """Map the rank of each prediction, given as keys, to the reference it is first to match."""
    holders: dict[str, list[int]] = {}
    for index, reference in enumerate(references):
        for key in reference.keys:
            holders.setdefault(key, []).append(index)
    ranks: dict[int, int] = {}
    for rank, keys in enumerate(predictions):
        free = [index for key in keys for index in holders.get(key, ()) if index not in ranks]
        if free:
            ranks[free[0]] = rank
    return {rank: index for index, rank in ranks.items()}
