# cython: boundscheck=True
"""Find what a text negates, so that "not reliable" is never counted as "reliable".

In "It doesn't have a stand or good bass, but it looks fine":

    negator   n't
    target    stand                         what it bears on directly, past "have a"
    clause    have a stand or good bass     as far as it may reach

That gives the phrases "no:stand" and "not:good bass". The text mentions neither "stand" nor "good
bass", but it does mention "bass".
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from topicrank.languages.spelling import fold
from topicrank.languages.theme_words import ThemeWords
from topicrank.text import pos
from topicrank.text.analysis import Analysis
from topicrank.text.tokens import Span, Tokens
from topicrank.theme_analysis import words
from topicrank.theme_analysis.keys import NO, NOT, NOT_TO
from topicrank.theme_analysis.words import LONGEST

_REACH = 12  # tokens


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
    """It may stand before its negator: "ne marche pas", "funktioniert leider nicht"."""
    stop: int
    """The end of the clause."""


def find_negations(analysis: Analysis, terms: Collection[Span]) -> Negations:
    tokens: Tokens = analysis.tokens
    found, finder = Negations(), _ScopeFinder(tokens)
    found.tokens.update([at for at in finder.cues if tokens.folded(at) in finder.lists.negators])
    for scope in finder.scopes():
        found.tokens.add(scope.negator)  # Such as the "stopped" of "stopped working".
        for first, stop in _units(scope, tokens, terms):
            has_opinion = any([words.is_opinion(tokens, at) for at in range(first, stop)])
            if first == scope.target or has_opinion:
                _negate(first, stop, scope, analysis, found)
            elif (first, stop) not in terms and not words.is_noun(tokens, first):
                found.tokens.add(first)  # In doubt: the "works" of "I don't think it works".
    return found


def _units(scope: _Scope, tokens: Tokens, terms: Collection[Span]) -> list[Span]:
    """The terms and other content words from the target to the end of the clause."""
    first, units = scope.target, []
    while first < scope.stop:
        stops = [stop for stop in range(first + 1, first + LONGEST + 1) if (first, stop) in terms]
        stop = stops[0] if stops else first + 1
        if words.is_noun(tokens, first) and stop < scope.stop and words.is_opinion(tokens, stop):
            stop += 1  # "not user friendly"
        if words.is_content(tokens, first):
            units.append((first, stop))
        first = stop
    return units


def _negate(first: int, stop: int, scope: _Scope, analysis: Analysis, found: Negations) -> None:
    """Make a phrase of what is negated, and keep it from counting as itself."""
    tokens: Tokens = analysis.tokens
    qualities = [
        at
        for at in range(first, stop)
        if tokens.tags[at] == pos.ADJ or words.is_opinion(tokens, at)
    ]
    # "Not a good speaker" still mentions a speaker, but "no sound" mentions no sound.
    found.tokens.update(qualities or range(first, stop))
    written = scope.first, max(stop, scope.negator + 1)
    is_empty = stop - first == 1 and tokens.folded(first) in tokens.language.themes.empty_predicates
    if not is_empty and words.allows(analysis, written[0], written[1], stop - first + 1):
        is_thing = not qualities and words.is_noun(tokens, stop - 1)
        kind = NOT_TO if _forbids(tokens, written) else NO if is_thing else NOT
        key = kind + words.base_key(tokens, first, stop)
        found.phrases.append(NegatedPhrase(key, (first, stop), written))


def _forbids(tokens: Tokens, written: Span) -> bool:
    """Whether it tells the reader what not to do: "Don't download", but not "I can't download"."""
    first, stop = written
    pattern = tokens.language.themes.prohibition
    if not pattern or not re.fullmatch(pattern, fold(tokens.text(first, stop))):
        return False
    before = first - 1
    while before >= 0 and tokens.tags[before] == pos.ADV:  # "I just don't download"
        before -= 1
    has_subject = tokens.tags[before] == pos.PRON or words.is_noun(tokens, before)
    return before < 0 or not has_subject or tokens.folded(before) in tokens.language.themes.pleas


class _ScopeFinder:
    tokens: Tokens
    lists: ThemeWords
    cues: list[int]
    """The tokens that may start a negation."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.lists = tokens, tokens.language.themes
        cues = self.lists.negation_cues
        self.cues = [at for at in range(self.tokens.size) if self._word(at) in cues]

    def scopes(self) -> list[_Scope]:
        lists, scopes, undone, target = self.lists, [], -1, -1
        for at in self.cues:
            # A second negator may only agree with the first: "no es nada fiable".
            agrees = at < target and self._word(at) in lists.passed_over
            if at == undone or agrees or not self._negates(at):
                continue
            stop = self._end_of_clause(at)
            target = self._target(at, stop)
            if self._word(target) in lists.endings:  # "never stopped working"
                undone = target
                if lists.ending_link and self._negates(target):  # "no deja de sonar"
                    continue
            if self._is_praise(target, stop) or self._is_praise(at + 1, stop):
                continue
            before = self._word(at - 1)
            is_supported = self._word(at) in lists.clitic_negators or before in lists.supports
            first = at - 1 if at and is_supported else at
            preverb = self._preverb(at)
            if preverb is None and self._word(at) in lists.trailing_negators:
                preverb = at - 1  # People leave it out: "marche pas".
            if (
                preverb is not None
                and self._is_verb(at - 1)
                and before not in lists.empty_predicates
            ):
                first = preverb
                scopes.append(_Scope(first, at, at - 1, at))  # "ne marche pas"
            if self._word(at) in lists.clause_negators:
                scopes += self._distant_scopes(at, target, stop)
            scopes.append(_Scope(first, at, target, stop))
        return scopes

    def _distant_scopes(self, negator: int, target: int, stop: int) -> list[_Scope]:
        """Where a clause has its verb second or last, and its negator in between."""
        tokens: Tokens = self.tokens
        if self._qualifies(negator + 1) and not self._is_verb(negator - 1):
            return []  # "ein nicht passendes Kabel"
        start = self._start_of_clause(negator)
        for at in range(negator - 1, start - 1, -1):
            if self._word(at) in self.lists.linking_verbs and target == stop:
                return self._fronted_scopes(start, at, negator)
            is_empty = self._word(at) in self.lists.empty_predicates
            if self._is_verb(at) and not (is_empty or self._qualifies(at)):
                return [_Scope(at, negator, at, at + 1)]  # "startet die App nicht"
            if tokens.tags[at] == pos.AUX:
                break
        if words.is_content(tokens, target):
            return []
        verbs = [at for at in range(target, stop) if self._is_verb(at)]
        # "nicht mit dem WLAN verbinden"
        return [_Scope(negator, negator, verb, verb + 1) for verb in verbs[:1]]

    def _fronted_scopes(self, start: int, verb: int, negator: int) -> list[_Scope]:
        """Of "Zuverlässig ist es nicht" and "Eine Antwort gab es nicht"."""
        target = start
        while target < verb and self._is_passed_over(target):
            target += 1
        return [_Scope(target, negator, target, verb)]

    def _is_praise(self, first: int, stop: int) -> bool:
        return (self._word(first), self._word(stop - 1)) in self.lists.praising_idioms

    def _word(self, at: int) -> str:
        return self.tokens.folded(at)

    def _is_verb(self, at: int) -> bool:
        return self.tokens.tags[at] in (pos.VERB, pos.PARTICIPLE)

    def _qualifies(self, at: int) -> bool:
        """Whether it is an adjective before its noun, or a participle between article and noun."""
        tokens: Tokens = self.tokens
        is_participle = tokens.tags[at] == pos.PARTICIPLE and tokens.tags[at - 1] == pos.DET
        return (tokens.tags[at] == pos.ADJ or is_participle) and words.is_noun(tokens, at + 1)

    def _negates(self, at: int) -> bool:
        word, following, lists = self._word(at), self._word(at + 1), self.lists
        if word in lists.nouns_after_articles and self.tokens.tags[at - 1] == pos.DET:
            return False
        if word in lists.negators:
            return following not in lists.affirmers
        if word in lists.adjective_negators:
            return self.tokens.tags[at + 1] == pos.ADJ or following in lists.opinions
        if word in lists.endings and lists.ending_link:
            return following == lists.ending_link and self._is_verb(at + 2)
        if word in lists.endings:
            return self.tokens.tags[at + 1] == pos.PARTICIPLE
        if word in lists.paired_negators:
            return self._preverb(at) is not None
        return (word, following) in lists.two_word_negators

    def _preverb(self, negator: int) -> int | None:
        """A pronoun may part it from its verb: "ne se charge pas"."""
        for at in range(negator - 3, negator):
            if self._word(at) in self.lists.preverbs:
                return at
        return None

    def _start_of_clause(self, negator: int) -> int:
        for at in range(negator - 1, negator - _REACH, -1):
            if self._word(at) in self.lists.turns or self.tokens.tags[at] in (pos.PUNCT, pos.SCONJ):
                return at + 1
        return negator - _REACH + 1

    def _end_of_clause(self, negator: int) -> int:
        for at in range(negator + 1, negator + _REACH):
            # Right after the negator, a turn is an adverb: "not so good", "not yet received".
            turns = self._word(at) in self.lists.turns and at > negator + 1
            if turns or self.tokens.tags[at] == pos.PUNCT:
                return at
        return negator + _REACH

    def _target(self, negator: int, stop: int) -> int:
        tokens, lists, word = self.tokens, self.lists, self._word(negator)
        at = negator + 1 + ((word, self._word(negator + 1)) in lists.two_word_negators)
        is_question = word in lists.clitic_negators and (
            self._word(negator - 2) in lists.question_words or tokens.tags[negator - 2] == pos.PUNCT
        )
        # Pass the subject of a question: "Why isn't my card…"
        if is_question and tokens.tags[at] in (pos.DET, pos.PRON):
            verbs = [verb for verb in range(at, stop) if self._is_verb(verb)]
            at = verbs[0] if verbs else at
        while at < stop and self._is_passed_over(at):
            at += 1
        return at

    def _is_passed_over(self, at: int) -> bool:
        word, tag = self._word(at), self.tokens.tags[at]
        return (
            word in self.lists.passed_over
            or (word in self.lists.pronouns and tag != pos.DET)
            or (tag in (pos.ADV, pos.AUX) and not words.is_opinion(self.tokens, at))
        )
