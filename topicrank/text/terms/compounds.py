"""Compounds that corpora or the text itself show to be fixed: "rule of law", "garde à vue"."""

from collections import Counter
from functools import lru_cache

from topicrank.text import words
from topicrank.text.languages.wordlists import wordlist
from topicrank.text.pipelines import Pipeline
from topicrank.text.tags import Tag
from topicrank.text.terms.draft import Draft, Span
from topicrank.text.tokens import Tokens

_NOUN = Tag.NOUN.value


def bind_compounds(draft: Draft) -> None:
    spans = linked_nouns(draft.tokens)
    if not spans:
        return
    known = _known_compounds(draft.pipeline)
    compounds = [draft.stems[first:stop].tobytes() for first, stop in spans]
    repeats = Counter(compounds)
    for (first, stop), compound in zip(spans, compounds, strict=True):
        last = stop - 1
        is_fixed = compound in known or (
            repeats[compound] > 1
            and not draft.has(first, words.GENERIC)  # "number of nodes"
            and 2 * repeats[compound]
            > max(draft.uses(draft.stems[first]), draft.uses(draft.stems[last]))
        )
        # Two compounds do not share a word, or they would chain into one long phrase.
        if is_fixed and draft.usable[first] and draft.usable[last] and not draft.bound[first]:
            draft.bind(first, stop)


def linked_nouns(tokens: Tokens) -> list[Span]:
    """Each "noun, link, noun", with or without an article."""
    tags, traits, spans = tokens.tags.data, tokens.traits.data, []
    for link in tokens.have(words.ANY_LINK)[:-1].nonzero()[0].tolist():
        if link and tags[link - 1] == _NOUN:
            last = link + 2 if traits[link + 1] & words.DEFINITE else link + 1
            if last < len(tags) and tags[last] == _NOUN:
                spans.append((link - 1, last + 1))
    return spans


@lru_cache(maxsize=16)
def _known_compounds(pipeline: Pipeline) -> frozenset[bytes]:
    """The stems of each."""
    listed = wordlist(pipeline.language, "compounds")
    return frozenset(pipeline.stems(each).tobytes() for each in listed)
