"""Find what a text negates, so that "not reliable" is never counted as "reliable"."""

from collections.abc import Iterator
from dataclasses import dataclass

from topicrank.text.tags import Tag
from topicrank.theme_analysis.languages import ThemeWords

_REACH = 12  # tokens
_VERBS = (Tag.VERB.value, Tag.PARTICIPLE.value)
_PASSED_OVER = (Tag.ADV.value, Tag.AUX.value)
_PUNCT = Tag.PUNCT.value


@dataclass(frozen=True, slots=True)
class Negation:
    """Its fields are tokens. In "it doesn't have a stand or good bass, but":

    `first` is "does", `target` is "stand", and `stop` is the comma.
    """

    first: int
    negator: int
    target: int
    """What it bears on directly. In French, a verb may stand before its negator."""
    stop: int
    """The end of its clause."""


def negations(words: list[str], tags: list[int], lists: ThemeWords) -> Iterator[Negation]:
    """`words` are folded."""
    if all(map(set(words).isdisjoint, (lists.negators, lists.paired_negators, lists.endings))):
        return
    words, tags = [*words, "."], [*tags, _PUNCT]  # This also stands before the first token.
    undone = -1
    for at, word in enumerate(words):
        if at == undone or not _negates(at, words, tags, lists):
            continue
        preverb = _preverb(at, words, lists)
        stop = at + 1
        while stop < at + _REACH and tags[stop] != _PUNCT and not _turns(stop, at, words, lists):
            stop += 1
        target = at + 1
        while target < stop and _is_bridge(target, words, tags, lists):
            target += 1
        if target < stop and words[target] in lists.endings:  # "never stopped working"
            undone = target
            continue
        first = at - (at > 0 and (word in lists.clitic_negators or words[at - 1] in lists.supports))
        if preverb is not None and tags[at - 1] in _VERBS:
            yield Negation(preverb, at, at - 1, at)
            first = preverb
        yield Negation(first, at, target, stop)


def _negates(at: int, words: list[str], tags: list[int], lists: ThemeWords) -> bool:
    word = words[at]
    if word in lists.negators:
        # After an article, it is no negator: "un peu", "le pas".
        is_noun = tags[at - 1] == Tag.DET and bool(lists.preverbs)
        return not is_noun and words[at + 1] not in lists.affirmers
    if word in lists.endings:
        return tags[at + 1] == Tag.PARTICIPLE
    return word in lists.paired_negators and _preverb(at, words, lists) is not None


def _preverb(negator: int, words: list[str], lists: ThemeWords) -> int | None:
    """A pronoun may part it from its verb: "ne se charge pas"."""
    return next(
        (at for at in range(max(negator - 3, 0), negator) if words[at] in lists.preverbs), None
    )


def _turns(at: int, negator: int, words: list[str], lists: ThemeWords) -> bool:
    """Right after the negator, such a word is an adverb: "not so good", "not yet received"."""
    return words[at] in lists.turns and at > negator + 1


def _is_bridge(at: int, words: list[str], tags: list[int], lists: ThemeWords) -> bool:
    return words[at] in lists.bridges or (
        tags[at] in _PASSED_OVER and words[at] not in lists.opinions
    )
