"""One slot for one thing: a phrase inside a better one, or around it, must add something."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from topicrank.methods.base import Ranking
from topicrank.text.analysis import Analysis
from topicrank.text.tags import Tag

ALONE = 3
"""How often a single word must occur outside a phrase to be listed beside it."""


class _Phrase(NamedTuple):
    tokens: slice
    stems: list[int]
    frequency: int


def best_distinct(analysis: Analysis, ranking: Ranking, n: int | None) -> Ranking:
    """The `n` best phrases, or all, without those that repeat a better one.

    The papers' candidates are left as they are.
    """
    places: slice | list[int] = slice(n)
    if analysis.terms:
        places = _distinct_places(analysis, ranking, n)
    return replace(ranking, order=ranking.order[places], scores=ranking.scores[places])


def _distinct_places(analysis: Analysis, ranking: Ranking, n: int | None) -> list[int]:
    firsts, lengths = (each.data for each in ranking.phrases.main_spans)
    all_stems, frequencies = analysis.tokens.stems.data, ranking.phrases.frequencies.data
    places: list[int] = []
    # By stem: the listed phrases that start with it, and those that hold it.
    starting, holding = defaultdict[int, list[_Phrase]](list), defaultdict[int, list[_Phrase]](list)
    for place, number in enumerate(ranking.order.data):
        tokens = slice(firsts[number], firsts[number] + lengths[number])
        stems = all_stems[tokens].tolist()
        phrase = _Phrase(tokens, stems, frequencies[number])
        if not holding.keys().isdisjoint(stems):
            wholes = (each for each in holding.get(stems[0], ()) if _is_inside(phrase, each))
            parts = (
                each
                for stem in stems
                for each in starting.get(stem, ())
                if _is_inside(each, phrase)
            )
            if not (
                all(_part_adds(analysis, phrase, whole) for whole in wholes)
                and all(_whole_adds(analysis, part, phrase) for part in parts)
            ):
                continue
        places.append(place)
        if len(places) == n:
            break
        starting[stems[0]].append(phrase)
        for stem in stems:
            holding[stem].append(phrase)
    return places


def _is_inside(part: _Phrase, whole: _Phrase) -> bool:
    size = len(part.stems)
    return any(whole.stems[at : at + size] == part.stems for at in range(len(whole.stems)))


def _part_adds(analysis: Analysis, part: _Phrase, whole: _Phrase) -> bool:
    """Whether "networks" deserves a slot after "neural networks": it is a subject of its own."""
    outside = part.frequency - whole.frequency
    is_subject = outside > 0 if len(part.stems) > 1 else outside >= ALONE and whole.frequency > 1
    return is_subject and not _holds_name(analysis, whole)


def _whole_adds(analysis: Analysis, part: _Phrase, whole: _Phrase) -> bool:
    """Whether "neural networks" deserves one after "networks".

    "Trump administration" does not after "Trump". A longer name does if it is as frequent, as "New
    Mexico" may be after "Mexico", or if it recurs and has a link or a number: "Bank of Canada".
    """
    if not _holds_name(analysis, whole):
        return part.frequency > whole.frequency or whole.frequency > 1
    assert analysis.terms is not None
    if not analysis.terms.bound[whole.tokens][1:].all():
        return False
    is_linked = not analysis.nominal[whole.tokens].all()
    return whole.frequency >= (min(2, part.frequency) if is_linked else part.frequency)


def _holds_name(analysis: Analysis, phrase: _Phrase) -> bool:
    return Tag.PROPN.value in analysis.tokens.tags[phrase.tokens].tolist()
