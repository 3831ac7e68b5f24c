"""The parts of speech that candidate selection and the learned ranker tell apart."""

from enum import IntEnum


class Tag(IntEnum):
    """Universal Dependencies' tags, with participles and gerunds split from other verbs."""

    NOUN = 0
    PROPN = 1
    ADJ = 2
    PARTICIPLE = 3
    VERB = 4
    AUX = 5
    ADV = 6
    ADP = 7
    DET = 8
    PRON = 9
    CCONJ = 10
    SCONJ = 11
    NUM = 12
    PART = 13
    PUNCT = 14
    X = 15

    @classmethod
    def from_universal(cls, pos: str, features: str = "") -> "Tag":
        if pos == "VERB" and ("VerbForm=Part" in features or "VerbForm=Ger" in features):
            return cls.PARTICIPLE
        return cls.PUNCT if pos in ("SYM", "SPACE") else cls.__members__.get(pos, cls.X)

    @property
    def universal(self) -> str:
        return "VERB" if self is Tag.PARTICIPLE else self.name


# The same as plain numbers, which loops compare many times faster.
(
    NOUN, PROPN, ADJ, PARTICIPLE, VERB, AUX, ADV, ADP, DET, PRON, CCONJ, SCONJ, NUM, PART, PUNCT, X
) = map(int, Tag)  # fmt: skip
LAST_NOUN, LAST_NOMINAL = PROPN, ADJ
