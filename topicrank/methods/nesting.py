"""One slot for one thing: a phrase inside a better one, or around it, must add something.

News is about a few things, each under one name. Scholarly text is about a field and its parts, and
its authors list both "neural networks" and "recurrent neural networks". So the rule is stricter in
a text that is full of names.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from topicrank.methods.base import Ranking
from topicrank.text import words
from topicrank.text.analysis import Analysis
from topicrank.text.keys import key_of
from topicrank.text.tags import Tag

NEWS_NAME_SHARE = 0.04
"""The share of proper nouns among the tokens, from which a text reads as news."""

Stems = tuple[int, ...]


@dataclass(slots=True)
class _Phrase:
    first: int
    length: int
    frequency: int


def best_distinct(analysis: Analysis, ranking: Ranking, n: int | None) -> Ranking:
    """The `n` best phrases, or all, without those that repeat a better one.

    The papers' candidates are left as they are.
    """
    places = np.array(_distinct_places(analysis, ranking, n), int) if analysis.terms else slice(n)
    order, scores = ranking.order[places], ranking.scores[places]
    return Ranking(ranking.phrases, order, scores, ranking.topics, ranking.graph)


def _distinct_places(analysis: Analysis, ranking: Ranking, n: int | None) -> list[int]:
    firsts, lengths = (each.data for each in ranking.phrases.main_spans)
    all_stems, frequencies = analysis.tokens.stems.data, ranking.phrases.frequencies.data
    names = np.count_nonzero(analysis.tokens.tags == Tag.PROPN.value)
    is_news = bool(names >= NEWS_NAME_SHARE * len(all_stems))
    text = analysis.tokens.source.text
    starts, ends = analysis.tokens.starts.data, analysis.tokens.ends.data
    places: list[int] = []
    keys: set[str] = set()
    listed: dict[Stems, _Phrase] = {}
    # By part: the listed phrases that hold it.
    holders: defaultdict[Stems, list[_Phrase]] = defaultdict(list)
    for place, number in enumerate(ranking.order.data):
        first, length = firsts[number], lengths[number]
        phrase = _Phrase(first, length, frequencies[number])
        stems = tuple(all_stems[first : first + length])
        parts = _parts(stems) if length > 1 else []
        if stems in holders and (
            is_news or not all(_part_adds(analysis, phrase, whole) for whole in holders[stems])
        ):
            continue
        if is_news and not all(
            _whole_adds(analysis, listed[part], phrase) for part in listed.keys() & parts
        ):
            continue
        # Keys are equal for more spellings than stems are: "État" and "Etat".
        key = key_of(text[starts[first] : ends[first + length - 1]], analysis.language)
        if key in keys:
            continue
        keys.add(key)
        places.append(place)
        if len(places) == n:
            break
        listed[stems] = phrase
        for part in parts:
            holders[part].append(phrase)
    return places


def _parts(stems: Stems) -> list[Stems]:
    size = len(stems)
    return [stems[at : at + length] for length in range(1, size) for at in range(size - length + 1)]


def _part_adds(analysis: Analysis, part: _Phrase, whole: _Phrase) -> bool:
    """Outside news: whether "ontologies" is a subject of its own, after "domain ontologies".

    An everyday word is not. "The record" is only a short way to say "the world record".
    """
    outside = part.frequency - whole.frequency
    if part.length > 1:
        return outside > 0
    is_everyday = analysis.tokens.traits[part.first] & words.EVERYDAY
    return outside > 1 and whole.frequency > 1 and not is_everyday


def _whole_adds(analysis: Analysis, part: _Phrase, whole: _Phrase) -> bool:
    """In news: whether a phrase is another subject than its part, which ranks higher.

    "Foreign aid" is after "aid" if it recurs, and "Trump administration" never after "Trump". A
    longer name is if it is as frequent ("New Mexico"), or recurs and has a link ("Bank of Canada").
    """
    tokens = slice(whole.first, whole.first + whole.length)
    if Tag.PROPN.value not in analysis.tokens.tags[tokens].tolist():
        return whole.frequency > 1
    assert analysis.terms is not None
    is_one_name = analysis.terms.bound[tokens][1:].all()
    is_linked = not analysis.nominal[tokens].all()
    needed = min(2, part.frequency) if is_linked else part.frequency
    return bool(is_one_name) and whole.frequency >= needed
