# cython: boundscheck=True
"""A table that rewrites the ends of words, as a grammar lists its rules and their exceptions."""

from topicrank.languages.base import word_pairs


class Endings:
    """An entry with a hyphen is an ending, and any other a whole word. The longest that fits wins.

    >>> plurals = Endings("-s -, -ies -y, mice mouse", unchanged="-ss news")
    >>> [plurals.rewrite(word) for word in "cats cities mice glass news".split()]
    ['cat', 'city', 'mouse', 'glass', 'news']
    """

    words: dict[str, str]
    endings: dict[str, str]
    tails: set[str]
    """Every ending's last letter, its last two and so on, which say when to stop looking."""

    def __init__(self, changes: str, unchanged: str = "") -> None:
        self.words, self.endings, self.tails = {}, {}, set()
        self.add(dict(word_pairs(changes)) | {entry: entry for entry in unchanged.split()})

    def add(self, entries: dict[str, str]) -> None:
        """For those that a rule makes of a list of words."""
        for old, new in entries.items():
            if old[0] == "-":
                self.endings[old[1:]] = new[1:]
                self.tails.update([old[at:] for at in range(1, len(old))])
            else:
                self.words[old] = new

    def rewrite(self, word: str) -> str:
        return self.rewrite_or(word, word)

    def rewrite_or(self, word: str, unlisted: str) -> str:
        """The second is the result if no entry fits."""
        if word in self.words:
            return self.words[word]
        rewritten: str = unlisted
        at: int = len(word) - 1
        while at >= 0 and (tail := word[at:]) in self.tails:
            if tail in self.endings:
                rewritten = word[:at] + self.endings[tail]
            at -= 1
        return rewritten
