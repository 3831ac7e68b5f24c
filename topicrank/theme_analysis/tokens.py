"""A document's tokens in plain lists. On a review's few words, loops are quicker than arrays."""

from topicrank.text.analysis import Analysis
from topicrank.text.languages import get_language
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.words import GENERIC, NO_TERM, USABLE, VAGUE
from topicrank.theme_analysis.keys import describe

Span = tuple[int, int]
"""A start, and the place after the end."""

LONGEST = 8
"""The most tokens that a theme has."""

# Plain ints, which compare faster than the members of `Tag`.
ADJ, PARTICIPLE, VERB = Tag.ADJ.value, Tag.PARTICIPLE.value, Tag.VERB.value


class PlainTokens:
    """Each list is indexed by token."""

    def __init__(self, analysis: Analysis) -> None:
        tokens, language = analysis.tokens, analysis.language
        self.analysis, self.lists = analysis, get_language(language).themes
        self.starts: list[int] = tokens.starts.tolist()
        self.ends: list[int] = tokens.ends.tolist()
        self.tags: list[int] = tokens.tags.tolist()
        self.traits: list[int] = tokens.traits.tolist()
        # Terms leave out an adjective that follows its noun, but reviews say "staff friendly".
        is_adjective = (tokens.tags == ADJ) & (tokens.traits & (USABLE | NO_TERM) == USABLE)
        is_usable = analysis.usable | (is_adjective & ~analysis.stopped)
        self.is_content: list[bool] = (is_usable & (tokens.tags <= VERB)).tolist()
        """Whether it is a noun, an adjective or a verb that a phrase may hold."""
        text = tokens.source.text
        described = [
            describe(text[start:end], language)
            for start, end in zip(self.starts, self.ends, strict=True)
        ]
        self.words = [word.folded for word in described]
        self.keys = [word.key for word in described]
        self.keys_alone = [word.key_alone for word in described]

    def __len__(self) -> int:
        return len(self.words)

    def key(self, first: int, stop: int) -> str:
        if stop - first == 1:
            return self.keys_alone[first]
        return " ".join(filter(None, self.keys[first:stop]))

    def characters(self, first: int, stop: int) -> Span:
        """Where these tokens stand in the cleaned text."""
        return self.starts[first], self.ends[stop - 1]

    def is_noun(self, at: int) -> bool:
        return self.tags[at] <= LAST_NOUN

    def is_vague(self, first: int, stop: int) -> bool:
        """Whether it is a word that fits any text, alone or judged: "issue", "great product"."""
        last = stop - 1
        return (
            bool(self.traits[last] & (VAGUE | GENERIC))
            and self.words[last] not in self.lists.aspects
            and self.lists.opinions.issuperset(self.words[first:last])
        )

    def allows(self, first: int, stop: int, words: int) -> bool:
        """Whether the caller's stop words and limits allow a phrase of so many words there."""
        rules = self.analysis.rules
        if rules.stop_words and self.analysis.stopped[first:stop].any():
            return False
        return rules.min_words <= words <= rules.max_words
