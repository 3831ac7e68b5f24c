"""A language's habits of spelling, for both the readers of files and the cleaning of text."""

import re
from functools import cache

from topicrank.languages.wording import NOTHING, SpellingWords, words_in


class Habits:
    def __init__(self, words: SpellingWords) -> None:
        self.capitalises_nouns = words.common_noun != NOTHING
        self.closes_compounds = words.own_hyphen != NOTHING
        self._noun = re.compile(words.common_noun)
        self.verb_particles = frozenset(words.verb_particle.split("|"))
        self.after_a_hanging_hyphen = re.compile(rf"(?:{words.after_a_hanging_hyphen})(?![^\s./])")
        self.own_hyphen = re.compile(words.own_hyphen)
        self.repeated_hyphen = re.compile(words.repeated_hyphen)
        self.after_a_dot = re.compile(words.after_a_dot)

    def with_nouns_lowered(self, text: str) -> str:
        """As it would be written if common nouns had no capital."""
        if not self.capitalises_nouns:
            return text
        return self._noun.sub(lambda noun: noun[0].lower(), text)

    def is_noun_after(self, line: str, following: str) -> bool:
        """Whether the last word of a line may lead up to a common noun that opens the next."""
        if not self.capitalises_nouns:
            return False
        last = line.rpartition(" ")[2]
        noun = self._noun.match(f"{last} {following[:2]}")
        return bool(noun and noun.end() > len(last))


@cache
def habits_in(language: str) -> Habits:
    return Habits(words_in(language, SpellingWords))
