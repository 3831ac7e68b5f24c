"""Count in how many training documents each word and phrase is a candidate, and a keyphrase."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from topicrank.profiles.frequencies import FrequencyCounter
from topicrank.profiles.ranker import PhraseCounts
from topicrank.training.examples import Example

FEWEST = 2
"""A key seen in fewer documents is not stored."""


def count_phrases(examples: Iterable[Example]) -> dict[str, PhraseCounts]:
    """By language."""
    counters = defaultdict[str, list[FrequencyCounter]](
        lambda: [FrequencyCounter(), FrequencyCounter()]
    )
    for example in examples:
        its_counters = counters[example.analysis.language]
        for counter, keys in zip(its_counters, example.counted_keys(), strict=True):
            counter.add(keys)
    return {
        language: PhraseCounts(seen.total(), chosen.total())
        for language, (seen, chosen) in counters.items()
    }


def without(total: PhraseCounts, part: PhraseCounts) -> PhraseCounts:
    """The counts as they would be if some of the documents were new."""
    return pruned(PhraseCounts(total.seen.without(part.seen), total.chosen.without(part.chosen)))


def pruned(phrase_counts: PhraseCounts) -> PhraseCounts:
    seen, chosen = phrase_counts.seen.pruned(FEWEST), phrase_counts.chosen
    kept = (seen.count(chosen.keys) > 0) & (chosen.counts > 0)
    return PhraseCounts(seen, replace(chosen, keys=chosen.keys[kept], counts=chosen.counts[kept]))
