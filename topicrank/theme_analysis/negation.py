"""Find what a text negates, so that "not reliable" is never counted as "reliable".

In "It doesn't have a stand or good bass, but it looks fine":

    negator   n't
    target    stand                         what it bears on directly, past "have a"
    clause    have a stand or good bass     as far as it may reach

That gives the phrases "no:stand" and "not:good bass". The text mentions neither "stand" nor "good
bass", but it does mention "bass".
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from topicrank.text.tags import Tag
from topicrank.theme_analysis.keys import NO, NOT
from topicrank.theme_analysis.tokens import ADJ, LONGEST, PARTICIPLE, VERB, PlainTokens, Span

_REACH = 12  # tokens
_PUNCT, _DET, _PRON = Tag.PUNCT.value, Tag.DET.value, Tag.PRON.value
_PASSED_OVER = (Tag.ADV.value, Tag.AUX.value)


class NegatedPhrase(NamedTuple):
    key: str
    negated: Span
    written: Span
    """With its negator: "does not work"."""


@dataclass(slots=True)
class Negations:
    phrases: list[NegatedPhrase] = field(default_factory=list)
    tokens: set[int] = field(default_factory=set)
    """Those that must not count as themselves."""


class _Scope(NamedTuple):
    """Its fields are tokens."""

    first: int
    """Where the negation is written from: the "does" of "doesn't"."""
    negator: int
    target: int
    """In French, a verb may stand before its negator."""
    stop: int
    """The end of the clause."""


def find_negations(tokens: PlainTokens, terms: Collection[Span]) -> Negations:
    found = Negations()
    if tokens.lists.negation_cues.isdisjoint(tokens.words):
        return found
    found.tokens.update(at for at, word in enumerate(tokens.words) if word in tokens.lists.negators)
    for scope in _ScopeFinder(tokens).scopes():
        found.tokens.add(scope.negator)  # Such as the "stopped" of "stopped working".
        for first, stop in _units(scope, tokens, terms):
            words = tokens.words[first:stop]
            if first == scope.target or not tokens.lists.opinions.isdisjoint(words):
                _negate(first, stop, scope, tokens, found)
            elif (first, stop) not in terms and not tokens.is_noun(first):
                found.tokens.add(first)  # In doubt: the "works" of "I don't think it works".
    return found


def _units(scope: _Scope, tokens: PlainTokens, terms: Collection[Span]) -> Iterator[Span]:
    """The terms and other content words from the target to the end of the clause."""
    first, opinions = scope.target, tokens.lists.opinions
    while first < scope.stop:
        stops = range(first + 1, first + LONGEST + 1)
        stop = next((stop for stop in stops if (first, stop) in terms), first + 1)
        if tokens.is_noun(first) and stop < scope.stop and tokens.words[stop] in opinions:
            stop += 1  # "not user friendly"
        if tokens.is_content[first]:
            yield first, stop
        first = stop


def _negate(first: int, stop: int, scope: _Scope, tokens: PlainTokens, found: Negations) -> None:
    """Make a phrase of what is negated, and keep it from counting as itself."""
    qualities = [
        at
        for at in range(first, stop)
        if tokens.tags[at] == ADJ or tokens.words[at] in tokens.lists.opinions
    ]
    # "Not a good speaker" still mentions a speaker, but "no sound" mentions no sound.
    found.tokens.update(qualities or range(first, stop))
    written = scope.first, max(stop, scope.negator + 1)
    is_empty = stop - first == 1 and tokens.words[first] in tokens.lists.empty_predicates
    if not is_empty and tokens.allows(*written, words=stop - first + 1):
        is_thing = not qualities and tokens.is_noun(stop - 1)
        key = (NO if is_thing else NOT) + tokens.key(first, stop)
        found.phrases.append(NegatedPhrase(key, (first, stop), written))


class _ScopeFinder:
    def __init__(self, tokens: PlainTokens) -> None:
        # The added full stop also stands before the first token, at -1.
        self._words, self._tags = [*tokens.words, "."], [*tokens.tags, _PUNCT]
        self._lists = tokens.lists

    def scopes(self) -> Iterator[_Scope]:
        words, lists = self._words, self._lists
        undone = -1
        for at, word in enumerate(words):
            if word not in lists.negation_cues or at == undone or not self._negates(at):
                continue
            stop = self._end_of_clause(at)
            target = self._target(at, stop)
            if words[target] in lists.endings:  # "never stopped working"
                undone = target
            if (words[target], words[stop - 1]) in lists.praising_idioms:
                continue
            is_supported = word in lists.clitic_negators or words[at - 1] in lists.supports
            first = at - 1 if at and is_supported else at
            preverb = self._preverb(at)
            follows_verb = self._tags[at - 1] in (VERB, PARTICIPLE)
            if preverb is not None and follows_verb and words[at - 1] not in lists.empty_predicates:
                first = preverb
                yield _Scope(first, at, at - 1, at)  # "ne marche pas"
            yield _Scope(first, at, target, stop)

    def _negates(self, at: int) -> bool:
        word, following, lists = self._words[at], self._words[at + 1], self._lists
        if word in lists.negators:
            is_noun = word in lists.nouns_after_articles and self._tags[at - 1] == _DET
            return not is_noun and following not in lists.affirmers
        if word in lists.endings:
            return self._tags[at + 1] == PARTICIPLE
        if word in lists.paired_negators:
            return self._preverb(at) is not None
        return (word, following) in lists.two_word_negators

    def _preverb(self, negator: int) -> int | None:
        """A pronoun may part it from its verb: "ne se charge pas"."""
        before = range(max(negator - 3, 0), negator)
        return next((at for at in before if self._words[at] in self._lists.preverbs), None)

    def _end_of_clause(self, negator: int) -> int:
        for at in range(negator + 1, negator + _REACH):
            # Right after the negator, a turn is an adverb: "not so good", "not yet received".
            turns = self._words[at] in self._lists.turns and at > negator + 1
            if turns or self._tags[at] == _PUNCT:
                return at
        return negator + _REACH

    def _target(self, negator: int, stop: int) -> int:
        words, tags, lists = self._words, self._tags, self._lists
        at = negator + 1 + ((words[negator], words[negator + 1]) in lists.two_word_negators)
        is_question = words[negator] in lists.clitic_negators and (
            words[negator - 2] == "why" or tags[negator - 2] == _PUNCT
        )
        if is_question and tags[at] in (_DET, _PRON):  # Pass its subject: "Why isn't my card…"
            at = next((verb for verb in range(at, stop) if tags[verb] in (VERB, PARTICIPLE)), at)
        while at < stop and self._is_bridge(at):
            at += 1
        return at

    def _is_bridge(self, at: int) -> bool:
        word = self._words[at]
        return word in self._lists.bridges or (
            self._tags[at] in _PASSED_OVER and word not in self._lists.opinions
        )
