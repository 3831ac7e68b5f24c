"""Plurals that the stemmer misses: "children", "casinos", "GPUs"."""

from functools import lru_cache

from topicrank.text import words
from topicrank.text.languages import get_language
from topicrank.text.lexicon import stem_hashes
from topicrank.text.pipelines import Pipeline
from topicrank.text.terms.draft import Draft


def merge_plurals(draft: Draft) -> None:
    """Give a plural its singular's stem, if the text has that too.

    Otherwise it keeps its own, under which profiles have counted it.
    """
    for at in draft.find(words.MISSED_PLURAL):
        if draft.is_nominal(at):
            stem = _singular_stem(draft.pipeline, draft.written(at))
            if draft.uses(stem):
                draft.stems[at] = stem


@lru_cache(maxsize=4096)
def _singular_stem(pipeline: Pipeline, plural: str) -> int:
    singular = words.singular(plural, get_language(pipeline.language))
    return int(stem_hashes(pipeline.stem([singular]))[0])
