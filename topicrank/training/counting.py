"""Count how training documents use words and phrases, without letting one see its own labels."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from topicrank.profiles.frequencies import FrequencyCounter
from topicrank.profiles.ranker import PhraseCounts
from topicrank.training.examples import Example

FEWEST = 3
"""A key seen in fewer documents is not stored."""


def count_phrases(
    examples: Iterable[Example], start: Mapping[str, PhraseCounts]
) -> dict[str, PhraseCounts]:
    """By language, the examples' counts added to earlier ones."""
    return {
        language: _pruned(phrase_counts)
        for language, phrase_counts in _count(examples, start).items()
    }


def counts_without(
    total: Mapping[str, PhraseCounts], examples: Iterable[Example]
) -> dict[str, PhraseCounts]:
    """The counts as they would be if these examples were new documents."""
    return {
        language: _pruned(
            PhraseCounts(
                total[language].seen.without(part.seen), total[language].chosen.without(part.chosen)
            )
        )
        for language, part in _count(examples, {}).items()
    }


def _count(
    examples: Iterable[Example], start: Mapping[str, PhraseCounts]
) -> dict[str, PhraseCounts]:
    counters: dict[str, list[FrequencyCounter]] = {}
    for example in examples:
        language = example.analysis.language
        if language not in counters:
            counters[language] = list(map(FrequencyCounter, start.get(language, PhraseCounts())))
        for counter, keys in zip(counters[language], example.counted_keys(), strict=True):
            counter.add(keys)
    return {
        language: PhraseCounts(seen.total(), chosen.total())
        for language, (seen, chosen) in counters.items()
    }


def _pruned(phrase_counts: PhraseCounts) -> PhraseCounts:
    seen, chosen = phrase_counts.seen.pruned(FEWEST), phrase_counts.chosen
    kept = (seen.count(chosen.keys) > 0) & (chosen.counts > 0)
    return PhraseCounts(seen, replace(chosen, keys=chosen.keys[kept], counts=chosen.counts[kept]))
