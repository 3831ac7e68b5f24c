"""How a language's news credits its writers and outlets. `text/terms/credits/` applies it."""

from dataclasses import dataclass
from functools import cached_property

from topicrank.languages.theme_words import WordSet

WORLD_OUTLETS = frozenset(
    """afp ansa ap bbc bloomberg cbs cnbc cnn dpa efe euronews france-presse getty huffpost
    interfax nbc reuters tass xinhua""".split()
)
WORLD_OUTLET_WORDS = frozenset(
    "guardian herald jazeera journal news post press telegraph times tribune".split()
)
_KINDS = ("bylines", "labels", "notes", "citations", "tellings", "scoops")


Frame = tuple[str, list[WordSet], list[WordSet], list[WordSet], bool]
"""The wording around one word: the field that lists it, the words that may stand in each place
before it, after it and after a gap, and whether the name comes first."""


@dataclass(frozen=True, eq=False)
class CreditWords:
    """Commas part the frames of a list, and spaces their tokens.

    In a frame, "|" parts alternatives, "..." is a few words with no verb, and "@" is the name.
    """

    # Parts of a text that are nothing but a credit.
    bylines: str = ""
    """They open a line, before a writer's name: "by"."""
    labels: str = ""
    """They open a line, a sentence or brackets, before a list of names: "photograph :"."""
    notes: str = ""
    """Their sentence is a credit, if it has no other verb: "contributed to this report"."""

    # Credits inside a sentence.
    citations: str = ""
    """Anyone may stand in these, so the name must look like an outlet's: "according to @"."""
    tellings: str = ""
    """The same, but beside a quotation they are as good as `scoops`: "told @"."""
    scoops: str = ""
    """Hardly anyone but an outlet stands in these: "@ can reveal"."""

    # What shows an outlet.
    outlets: WordSet = frozenset()
    """Whole names, in any letter case: "bbc"."""
    outlet_words: WordSet = frozenset()
    """With a capital, they end names: "times"."""
    outlet_endings: tuple[str, ...] = ()
    """The same, as the last part of a compound."""
    media: WordSet = frozenset()
    """Nouns that describe one or, with a capital, also begin its name: "radio"."""
    audiences: WordSet = frozenset()
    """Those that are told things too, but are no outlets: "congress"."""

    @cached_property
    def frames_by_word(self) -> dict[str, list[Frame]]:
        """Each frame is listed under its longest words, since those tend to be its rarest."""
        by_word: dict[str, list[Frame]] = {}
        for kind in _KINDS:
            for listed in filter(None, map(str.strip, getattr(self, kind).split(","))):
                places, _, after_gap = map(_places, listed.strip("@").partition("..."))
                lengths = [min(map(len, words)) for words in places]
                at = lengths.index(max(lengths))
                frame = kind, places[:at], places[at + 1 :], after_gap, listed[0] == "@"
                for word in places[at]:
                    by_word.setdefault(word, []).append(frame)
        return by_word


def _places(wording: str) -> list[WordSet]:
    return [frozenset(place.split("|")) for place in wording.split()]
