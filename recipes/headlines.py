"""Rewrite tagged sentences as headlines and short sentences, whose verbs read like nouns.

Treebanks have few of either. A sentence in the past tense is easy to tag, and its tags carry over:
"The union has backed the offer, it said" becomes "Union backs offer".
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from recipes.conjugation import CONJUGATIONS, Conjugation
from recipes.treebanks import Sentence
from topicrank.text.pos import LAST_NOMINAL, LAST_NOUN, Tag

# One letter for each `Tag`, in order, so that a regular expression can match a sentence's grammar.
_LETTERS = "NNAGVXRPDOCS9T.?"
_NOUN_PHRASE = "D?[A9]*N(?:[NA9]|T(?=[NA]))*"
# A subject with its complements, any auxiliaries, the verb, and what follows up to punctuation.
_CLAUSE = re.compile(
    f"(?<![PDNA9GT])(?P<subject>{_NOUN_PHRASE})(?:P{_NOUN_PHRASE})*"
    "(?P<auxiliaries>X*)R?(?P<verb>[VG])[^.]+"
)
_SUBJECT = re.compile("(?<![PDNA9GTV])D?A?N[NA]?(?=[VX])")
_PREDICATE = re.compile("(?<![DA])[VG]D?A?N[NA]?(?![NA9T])")
_HEADING = re.compile("(?<![NA])[NA]+N[NA]*(?:[PC]A*N[NA]*)?")
_LONGEST = 14


class HeadlineWriter:
    def __init__(self, language: str, sentences: list[Sentence], lemmas: dict[str, str]) -> None:
        """It draws on `sentences`, and on the `lemmas` of their verbs as far as they are known."""
        self._sentences = sentences
        uses = Counter(pair for s in sentences for pair in zip(s.words, s.tags, strict=True))
        self._verbs = Counter({word: n for (word, tag), n in uses.items() if tag == Tag.VERB})
        self._nouns = Counter({word: n for (word, tag), n in uses.items() if tag == Tag.NOUN})
        self._conjugation = CONJUGATIONS.get(language, Conjugation)(self._verbs, lemmas)

    def headlines(self) -> list[Sentence]:
        """Each clause in the present tense, without its auxiliaries and most often its articles."""
        if type(self._conjugation) is Conjugation:
            return []
        return [headline for sentence in self._sentences for headline in self._rewrite(sentence)]

    def short_sentences(self, count: int) -> list[Sentence]:
        """One sentence's subject before another's verb and object, with or without a full stop.

        A verb is drawn the more often, the more its present tense is also used as a noun.
        """
        subjects: defaultdict[bool, list[Sentence]] = defaultdict(list)
        for subject in self._matches(_SUBJECT):
            subjects[self._conjugation.is_plural(subject.words[-1].lower())].append(subject)
        objects: defaultdict[tuple[str, bool], list[Sentence]] = defaultdict(list)
        for predicate in self._matches(_PREDICATE):
            for is_plural in (False, True):
                if verb := self._conjugation.present(predicate.words[0].lower(), is_plural):
                    objects[verb, is_plural].append(predicate[1:])
        weights = [
            (len(found) - 1) ** 0.5 * (0.1 + self._noun_share(verb))
            for (verb, _), found in objects.items()
        ]
        sentences = []
        for verb, is_plural in random.choices(list(objects), weights, k=count) if objects else []:
            subject = random.choice(subjects[is_plural])
            rest = self._without_articles(random.choice(objects[verb, is_plural]), share=0.7)
            if random.random() < 0.5:
                rest += Sentence(["."], [int(Tag.PUNCT)])
            else:
                subject = self._without_articles(subject, share=0.8)
            sentences.append((subject + Sentence([verb], [int(Tag.VERB)]) + rest).capitalised())
        return sentences

    def headings(self) -> list[Sentence]:
        """Noun phrases that hold a word which is also a verb: the counterweight to the above."""
        return [
            phrase.capitalised()
            for phrase in self._matches(_HEADING)
            if any(
                self._verbs[word] > 0.05 * self._nouns[word]
                for word in phrase.words[1:]
                if word in self._nouns
            )
        ]

    def _rewrite(self, sentence: Sentence) -> Iterator[Sentence]:
        words, tags = sentence.words, sentence.tags
        for clause in _CLAUSE.finditer(_letters(sentence)):
            at, (first, last) = clause.start("verb"), clause.span("auxiliaries")
            verb, auxiliary = sentence[at : at + 1], " ".join(words[first:last]).lower()
            if tags[at] == Tag.VERB or auxiliary in self._conjugation.perfect_auxiliaries:
                is_plural = self._conjugation.is_plural(words[clause.end("subject") - 1].lower())
                if present := self._conjugation.present(words[at].lower(), is_plural):
                    verb = Sentence([present], [int(Tag.VERB)])
            elif not auxiliary:  # A participle that modifies the noun: this is no clause.
                continue
            # It may end after any noun phrase that follows the verb.
            ends = [
                end
                for end in range(at + 2, min(clause.end(), clause.start() + _LONGEST) + 1)
                if end == clause.end() or (tags[end - 1] <= LAST_NOUN and tags[end] > LAST_NOMINAL)
            ]
            if ends:
                subject, rest = (
                    sentence[clause.start() : first],
                    sentence[at + 1 : random.choice(ends)],
                )
                headline = subject + sentence[last:at] + verb + rest
                yield self._without_articles(headline, share=0.8).capitalised()

    def _matches(self, pattern: re.Pattern[str]) -> Iterator[Sentence]:
        for sentence in self._sentences:
            for match in pattern.finditer(_letters(sentence)):
                yield sentence[match.start() : match.end()]

    def _noun_share(self, word: str) -> float:
        return self._nouns[word] / (self._nouns[word] + self._verbs[word] + 1)

    def _without_articles(self, sentence: Sentence, share: float) -> Sentence:
        """Leave out the articles that headlines do without, in a `share` of the calls."""
        omitted = self._conjugation.omitted_articles if random.random() < share else ()
        kept = [
            at
            for at, word in enumerate(sentence.words)
            if sentence.tags[at] != Tag.DET or word.lower() not in omitted
        ]
        return Sentence([sentence.words[at] for at in kept], [sentence.tags[at] for at in kept])


def _letters(sentence: Sentence) -> str:
    return "".join([_LETTERS[tag] for tag in sentence.tags])
