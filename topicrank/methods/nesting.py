# cython: boundscheck=True
"""One slot for one thing: a phrase inside a better one, or around it, must add something.

News is about a few things, each under one name. Scholarly text is about a field and its parts, and
its authors list both "neural networks" and "recurrent neural networks". So the rule is stricter in
a text that is full of names, unless it is also full of citations.
"""

from dataclasses import replace

import numpy as np

from topicrank import columns
from topicrank.columns import Hash, IntColumn
from topicrank.methods.base import Ranking
from topicrank.text import pos, traits
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

NEWS_NAME_SHARE = 0.04
"""The share of proper nouns among the tokens, from which a text may be news."""
_NAMES_PER_BRACKET = 5
"""News has more. A paper's names are cited authors and acronyms, which come in brackets."""
_MANY_USES = 5
_ALL_BITS: Hash = 2**64 - 1


class _Phrase:
    first: int
    stop: int
    frequency: int


def best_distinct(analysis: Analysis, ranking: Ranking, n: int | None) -> Ranking:
    """The `n` best phrases, or all, without those that repeat a better one.

    The papers' candidates are left as they are.
    """
    if not analysis.has_terms:
        return replace(ranking, order=ranking.order[:n], scores=ranking.scores[:n])
    places = np.array(_distinct_places(analysis.tokens, ranking, n or len(ranking.order)), np.intp)
    order, scores = ranking.order[places], ranking.scores[places]
    return Ranking(ranking.phrases, order, scores, ranking.topics, ranking.graph)


def _is_news(tokens: Tokens) -> bool:
    share = tokens.name_share()
    if share < NEWS_NAME_SHARE:
        return False
    return share * tokens.size > _NAMES_PER_BRACKET * tokens.count(0, tokens.size, traits.OPENS)


def _distinct_places(tokens: Tokens, ranking: Ranking, n: int) -> list[int]:
    order: IntColumn = columns.of(ranking.order)
    phrases: Phrases = ranking.phrases
    is_news: bool = _is_news(tokens)
    places: list[int] = []
    keys: set[Hash] = set()
    listed: dict[Hash, _Phrase] = {}  # By its stems.
    holders: dict[Hash, list[_Phrase]] = {}  # By a part's stems: the listed ones that hold it.
    for place in range(len(order)):
        phrase: _Phrase = _Phrase.__new__(_Phrase)
        phrase.first, phrase.frequency = (
            phrases.main_firsts[order[place]],
            phrases.frequencies[order[place]],
        )
        phrase.stop = phrase.first + phrases.main_lengths[order[place]]
        key = _key_in_any_order(tokens, phrase)
        stems, parts = tokens.stem_key(phrase.first, phrase.stop), _stems_of_parts(tokens, phrase)
        is_repeat = key in keys or (stems in listed and not _relative_adds(tokens, phrase))
        for whole in holders.get(stems, ()):
            if not _is_namesake(tokens, phrase, whole):
                is_repeat = is_repeat or is_news or not _part_adds(tokens, phrase, whole)
        for part in parts:
            if is_news and part in listed:
                is_repeat = is_repeat or not _whole_adds(tokens, listed[part], phrase)
        if is_repeat:
            continue
        places.append(place)
        if len(places) == n:
            break
        keys.add(key)
        listed.setdefault(stems, phrase)
        for part in parts:
            holders.setdefault(part, []).append(phrase)
    return places


def _key_in_any_order(tokens: Tokens, phrase: _Phrase) -> Hash:
    """Equal for "cast ensemble" and "ensemble cast", and for "quality of service" and "service
    quality". A number or a name keeps its phrase's order: "Windows 11", "Mexico City"."""
    total: Hash = 0
    for at in range(phrase.first, phrase.stop):
        if tokens.tags[at] == pos.NOUN or tokens.tags[at] == pos.ADJ:
            total = (total + tokens.key_hash(at, at + 1)) & _ALL_BITS
        elif not tokens.has(at, traits.ANY_LINK | traits.DEFINITE):
            return tokens.key_hash(phrase.first, phrase.stop)
    return total


def _stems_of_parts(tokens: Tokens, phrase: _Phrase) -> list[Hash]:
    return [
        tokens.stem_key(first, stop)
        for first in range(phrase.first, phrase.stop)
        for stop in range(first + 1, phrase.stop + (first > phrase.first))
    ]


def _relative_adds(tokens: Tokens, phrase: _Phrase) -> bool:
    """Whether it is another subject than a better phrase with the same stems.

    "Workflow modeling" is not, after "workflow model". "Marketing" is after "market", if the text
    keeps using it.
    """
    return phrase.stop - phrase.first == 1 and tokens.is_noun(phrase.first) and phrase.frequency > 2


def _is_namesake(tokens: Tokens, part: _Phrase, whole: _Phrase) -> bool:
    """Whether it is a surname that is not this person's, and is used more than their name."""
    is_person = tokens.has(whole.first, traits.GIVEN_NAME) and whole.stop - whole.first == 2
    return is_person and tokens.is_name(part.first) and part.frequency > whole.frequency


def _part_adds(tokens: Tokens, part: _Phrase, whole: _Phrase) -> bool:
    """Outside news: whether "ontologies" is a subject of its own, after "domain ontologies".

    An everyday word seldom is. "The record" is only a short way to say "the world record".
    """
    outside = part.frequency - whole.frequency
    if part.stop - part.first > 1:
        return outside > 0
    if outside >= _MANY_USES:
        return True
    return outside > 1 and whole.frequency > 1 and not tokens.has(part.first, traits.EVERYDAY)


def _whole_adds(tokens: Tokens, part: _Phrase, whole: _Phrase) -> bool:
    """In news: whether a phrase is another subject than its part, which ranks higher.

    "Foreign aid" is after "aid" if it recurs, and "Trump administration" never after "Trump". A
    longer name is if it is as frequent ("New Mexico"), or recurs and has a link ("Bank of Canada").
    """
    has_name = is_linked = False
    for at in range(whole.first, whole.stop):
        has_name = has_name or tokens.tags[at] == pos.PROPN
        is_linked = is_linked or not tokens.is_nominal(at)
    if not has_name:
        return whole.frequency > 1
    is_one_name = tokens.end_of_term(whole.first) == whole.stop
    return is_one_name and whole.frequency >= (
        min(2, part.frequency) if is_linked else part.frequency
    )
