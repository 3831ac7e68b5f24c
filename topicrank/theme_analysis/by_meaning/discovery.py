"""Find the themes in a sample, and write each as a name and some examples."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten

import numpy as np

from topicrank.arrays import Floats, Ints, descending
from topicrank.theme_analysis.by_meaning import clustering
from topicrank.theme_analysis.by_meaning.codebook import SENSE_EXAMPLES
from topicrank.theme_analysis.by_meaning.merging import themes_as_clusters
from topicrank.theme_analysis.by_meaning.points import unit
from topicrank.theme_analysis.by_meaning.sample import Sample, Sampled
from topicrank.theme_analysis.by_meaning.statements import points_of, reads_better_whole
from topicrank.theme_analysis.by_meaning.wording import Wording
from topicrank.theme_analysis.keys import key_of_name
from topicrank.theme_analysis.results import CodebookEntry

_LONGEST_NAME = 80


def discover(sample: Sample, n: int) -> list[CodebookEntry]:
    entries = [
        CodebookEntry(name=_as_name(commonest[0]), examples=commonest)
        for texts in sample.bare.values()
        if (commonest := [text for text, _ in texts.most_common(3)])
    ]
    sampled = _clauses_or_wholes(sample.statements)
    if not sampled:
        return entries
    statements = [each.statement for each in sampled]
    points = points_of(statements)
    themes = _recurring(themes_as_clusters(sampled, points, n), sampled)
    members = list(map(np.concatenate, themes))
    wording, taken = Wording(statements, members), {key_of_name(each["name"]) for each in entries}
    for at, (clusters, its) in enumerate(zip(themes, members, strict=True)):
        typicality = wording.typicality(at, [statements[member] for member in its])
        names = _names([sampled[member] for member in its], points[its], typicality)
        if name := next((name for name in names if key_of_name(name) not in taken), None):
            taken.add(key_of_name(name))
            examples = [part[each] for part in clusters for each in _herded(points[part])]
            texts = dict.fromkeys(sampled[each].text for each in examples)
            entries.append(CodebookEntry(name=name, examples=list(texts)))
    return entries


def _clauses_or_wholes(sampled: list[Sampled]) -> list[Sampled]:
    """A short document is taken whole, unless each of its clauses is much more like others."""
    if not any(each.statement.is_whole for each in sampled):
        return sampled
    points, documents = points_of([e.statement for e in sampled]), [e.document for e in sampled]
    likeness = points @ points.T
    likeness[np.equal.outer(documents, documents)] = 0
    nearest = clustering.neighbours(likeness, max(clustering.neighbour_count(len(points)), 1))
    usualness = np.take_along_axis(likeness, nearest, axis=1).mean(axis=1).tolist()
    of_clauses = defaultdict[int, list[float]](list)
    for each, usual in zip(sampled, usualness, strict=True):
        if not each.statement.is_whole:
            of_clauses[each.document].append(usual)
    whole = {
        each.document
        for each, usual in zip(sampled, usualness, strict=True)
        if each.statement.is_whole
        and reads_better_whole(usual, min(of_clauses[each.document], default=1))
    }
    return [each for each in sampled if each.statement.is_whole == (each.document in whole)]


def _recurring(themes: list[list[Ints]], sampled: list[Sampled]) -> list[list[Ints]]:
    """The largest first. What one document says is a theme only if nothing recurs."""
    sizes = [len({sampled[at].document for at in np.concatenate(theme)}) for theme in themes]
    fewest = min(max(sizes, default=0), 2)
    order = sorted(range(len(themes)), key=lambda at: -sizes[at])
    return [themes[at] for at in order if sizes[at] >= fewest]


def _names(members: list[Sampled], points: Floats, typicality: Floats) -> Iterator[str]:
    """The best first: short, near the middle, in the theme's own words and in its tone."""
    lengths = np.array([len(each.text) for each in members])
    tones = np.array([(each.statement.complains, each.statement.praises) for each in members])
    scores = (
        points @ unit(points.mean(axis=0))
        + 0.2 * typicality
        + 0.15 * tones @ tones.mean(axis=0)
        + 0.05 * np.array([each.text[0].isupper() for each in members])  # Not a sentence's tail.
        - np.maximum(lengths - 35, 0) / 200
        - np.maximum(12 - lengths, 0) / 60
    )
    return (_as_name(members[at].text) for at in descending(scores))


def _as_name(text: str) -> str:
    short = shorten(text, _LONGEST_NAME, placeholder=" …").rstrip(" !.")
    name = short if len(short) > 1 else text[:_LONGEST_NAME]
    return name[0].upper() + name[1:] if name.split()[0].islower() else name


def _herded(points: Floats) -> list[int]:
    """A few different points whose middle is near that of all: each next one brings it nearest."""
    target, total = points.mean(axis=0), np.zeros_like(points[0])
    chosen, is_free = list[int](), np.ones(len(points), bool)
    while len(chosen) < SENSE_EXAMPLES and is_free.any():
        chosen.append(best := int(np.where(is_free, unit(total + points) @ target, -2).argmax()))
        total += points[best]
        is_free &= points @ points[best] < 0.999
    return chosen
