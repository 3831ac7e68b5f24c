"""Count how training documents use words and phrases, without letting one see its own labels."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from app.collection.frequencies import FrequencyCounter
from app.collection.ranker import Usage
from app.indexing.examples import Lesson

FEWEST = 3
"""A key seen in fewer documents is not stored."""


def count_usage(lessons: Iterable[Lesson], start: Mapping[str, Usage]) -> dict[str, Usage]:
    """By language, the lessons' counts added to earlier ones."""
    return {language: _pruned(usage) for language, usage in _count(lessons, start).items()}


def usage_without(total: Mapping[str, Usage], lessons: Iterable[Lesson]) -> dict[str, Usage]:
    """The counts as they would be if these lessons were new documents."""
    return {
        language: _pruned(
            Usage(
                total[language].seen.without(part.seen), total[language].chosen.without(part.chosen)
            )
        )
        for language, part in _count(lessons, {}).items()
    }


def _count(lessons: Iterable[Lesson], start: Mapping[str, Usage]) -> dict[str, Usage]:
    counters: dict[str, list[FrequencyCounter]] = {}
    for lesson in lessons:
        language = lesson.analysis.language
        if language not in counters:
            counters[language] = list(map(FrequencyCounter, start.get(language, Usage())))
        for counter, keys in zip(counters[language], lesson.usage(), strict=True):
            counter.add(keys)
    return {
        language: Usage(seen.total(), chosen.total())
        for language, (seen, chosen) in counters.items()
    }


def _pruned(usage: Usage) -> Usage:
    seen, chosen = usage.seen.pruned(FEWEST), usage.chosen
    kept = (seen.count(chosen.keys) > 0) & (chosen.counts > 0)
    return Usage(seen, replace(chosen, keys=chosen.keys[kept], counts=chosen.counts[kept]))
