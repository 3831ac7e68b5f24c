"""Compounds that corpora or the text itself show to be fixed: "rule of law", "garde à vue"."""

from collections import Counter
from functools import lru_cache

from topicrank.arrays import Ints
from topicrank.text import words
from topicrank.text.languages.wordlists import wordlist
from topicrank.text.phrases import phrase_key, span_keys
from topicrank.text.pipelines import Pipeline
from topicrank.text.tags import Tag
from topicrank.text.terms.draft import Draft
from topicrank.text.tokens import Tokens


def bind_compounds(draft: Draft) -> None:
    firsts, lengths = linked_nouns(draft.tokens)
    if not len(firsts):
        return
    known = _compound_keys(draft.pipeline)
    keys = span_keys(draft.tokens.stems, firsts, lengths).tolist()
    repeats = Counter(keys)
    for first, length, key in zip(firsts.tolist(), lengths.tolist(), keys, strict=True):
        last = first + length - 1
        is_fixed = key in known or (
            repeats[key] > 1
            and not draft.has(first, words.GENERIC)  # "number of nodes"
            and 2 * repeats[key]
            > max(draft.uses(draft.stems[first]), draft.uses(draft.stems[last]))
        )
        # Two compounds do not share a word, or they would chain into one long phrase.
        if is_fixed and draft.usable[first] and draft.usable[last] and not draft.bound[first]:
            draft.bind(first, last + 1)


def linked_nouns(tokens: Tokens) -> tuple[Ints, Ints]:
    """The first token and length of each "noun, link, noun", with or without an article."""
    links = (tokens.traits[1:-1] & words.ANY_LINK).nonzero()[0] + 1
    links = links[tokens.tags[links - 1] == Tag.NOUN.value]
    lengths = 3 + (tokens.traits[links + 1] & words.DEFINITE != 0)
    ends_in_noun = tokens.tags.take(links + lengths - 2, mode="clip") == Tag.NOUN.value
    return links[ends_in_noun] - 1, lengths[ends_in_noun]


@lru_cache(maxsize=16)
def _compound_keys(pipeline: Pipeline) -> frozenset[int]:
    return frozenset(
        phrase_key(pipeline.stems(each)) for each in wordlist(pipeline.language, "compounds")
    )
