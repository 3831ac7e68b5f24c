"""The three passes, by meaning: sample the statements, count their themes, and find examples."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from topicrank.arrays import Floats, descending
from topicrank.theme_analysis.by_meaning.codebook import Codebook, Mention
from topicrank.theme_analysis.by_meaning.discovery import discover
from topicrank.theme_analysis.by_meaning.sample import Sample
from topicrank.theme_analysis.by_meaning.statements import Statement
from topicrank.theme_analysis.by_meaning.wording import Wording
from topicrank.theme_analysis.counts import Counts
from topicrank.theme_analysis.examples import Examples
from topicrank.theme_analysis.finder import Description, Listing
from topicrank.theme_analysis.keys import key_of_name
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.ranking import Merits
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.results import CodebookEntry, Example
from topicrank.theme_analysis.sentences import tidy
from topicrank.turns import in_turn

KEYPHRASES = 5
_MOST_PHRASES = 500
"""Remembered for each listing."""
_LEAST_CLARITY = 0.02
_BARE_FOCUS = 0.05


@dataclass(slots=True)
class _Evidence:
    """Of one listing."""

    mentions: int = 0
    complaints: int = 0
    examples: Examples = field(default_factory=Examples)
    phrases: Counter[str] = field(default_factory=Counter)
    written: dict[str, str] = field(default_factory=dict)

    def add(self, document: DocumentPhrases, mention: Mention) -> None:
        statement = mention.statement
        self.mentions += 1
        self.complaints += statement.complains
        self.examples.offer(Example(document.id, statement.quoted_from(document.text)), mention.fit)
        self.phrases.update(statement.phrases)
        for key in statement.phrases:
            if key not in self.written or not self.written[key].islower():
                self.written[key] = tidy(document.written(key))
        if len(self.phrases) > _MOST_PHRASES:
            self.phrases = Counter(dict(self.phrases.most_common(_MOST_PHRASES // 2)))
            self.written = {key: self.written[key] for key in self.phrases}


def _worth(statement: Statement) -> float:
    """To someone who can act on it."""
    return 1 if statement.complains else 0.55 if statement.praises else 0.4


class MeaningFinder:
    def __init__(self, parameters: ThemesParameters) -> None:
        self._parameters, self._sample, self._codebook = parameters, Sample(), Codebook([])
        self._evidence: dict[tuple[int, int | None], _Evidence] = {}
        self._uses = Counter[str]()
        """Of each phrase, in the sample."""

    def survey(self, document: DocumentPhrases, likely_group: str | None) -> None:
        self._sample.add(document)

    def settle(self, groups: int) -> int:
        given = [
            CodebookEntry(name=theme.name, examples=theme.examples)
            for theme in self._parameters.codebook or ()
        ]
        self._codebook = Codebook(given or discover(self._sample, self._parameters.n))
        self._uses.update(key for each in self._sample.statements for key in each.statement.phrases)
        return len(self._codebook.entries)

    def count(self, document: DocumentPhrases) -> Iterable[int]:
        return in_turn(self._codebook.mentions, document.statements)

    def merits(self, counts: Counts) -> Merits:
        focus, is_any = self._focus(), np.ones(len(self._codebook.entries), bool)
        shares = counts.totals() / max(sum(counts.sizes), 1)
        return Merits(shares * focus, focus, is_any, is_any, lambda themes, _, n: themes[:n])

    def _focus(self) -> Floats:
        """By theme, how much it says. Itineraries and the names of rivals say little."""
        statements = [each.statement for each in self._sample.statements]
        themes, fits = self._codebook.nearest(statements)
        members = [np.flatnonzero(themes == at) for at in range(len(self._codebook.entries))]
        worths = np.array([_worth(each) for each in statements]) * np.minimum(fits, 1) ** 2
        worth = np.array([worths[its].sum() / max(len(its), 1) for its in members])
        focus = worth * (Wording(statements, members).clarity() + _LEAST_CLARITY)
        return np.where([len(its) > 0 for its in members], focus, _BARE_FOCUS)

    def expect(self, listings: list[Listing]) -> None:
        self._evidence = {listing: _Evidence() for listing in listings}

    def illustrate(self, document: DocumentPhrases, group: int) -> list[int]:
        mentions = in_turn(self._codebook.mentions, document.statements)
        for theme, mention in mentions.items():
            for listing in ((theme, None), (theme, group)):
                if evidence := self._evidence.get(listing):
                    evidence.add(document, mention)
        return list(mentions)

    def describe(self, listing: Listing) -> Description:
        name, evidence = self._codebook.entries[listing.theme]["name"], self._evidence[listing]
        negative = round(evidence.complaints / max(evidence.mentions, 1), 6)
        examples = evidence.examples.chosen()
        return Description(name, key_of_name(name), [], examples, self._phrases(evidence), negative)

    def _phrases(self, evidence: _Evidence) -> list[str]:
        """Those that it uses often, and the other themes less."""
        sampled, counts = len(self._sample.statements), evidence.phrases

        def weight(key: str) -> float:
            rarity = np.log(2 + sampled / (1 + self._uses[key]))
            return float(counts[key] * rarity**2 * (1.5 if " " in key else 1))

        fewest = min(2, max(counts.values(), default=0))
        keys = sorted((key for key in counts if counts[key] >= fewest), key=weight, reverse=True)
        return list(dict.fromkeys(evidence.written[key] for key in keys))[:KEYPHRASES]

    def codebook(self, merits: Merits) -> list[CodebookEntry]:
        """The best first. A user's own keeps its order."""
        entries = self._codebook.entries
        if self._parameters.codebook:
            return entries
        return [entries[at] for at in descending(merits.scores)]
