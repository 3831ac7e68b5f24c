"""All that fine-tuning starts from. It is the same in every run."""

from pathlib import Path
from typing import NamedTuple

from recipes.ranker import fitting
from recipes.ranker.build import calibrated_network, load, teaching
from recipes.ranker.judging import dev_documents, has_dev_split
from recipes.ranker.tables import Corpora, Lesson, describe
from topicrank.methods.learned.network import RankingNetwork


class Material(NamedTuple):
    lessons: dict[str, list[Lesson]]
    dev: Corpora
    head: fitting.Model
    """`learned`'s network, fitted to the same lessons. The encoder is joined to it."""
    baseline: RankingNetwork
    """The same network as it runs alone, with the counts of the lessons' documents."""


def prepare(data: Path) -> Material:
    training, held_out = map(dict, load(data))
    for name in training:
        if has_dev_split(data, name):  # Then none of its training split need be held out.
            training[name] += held_out[name]
            held_out[name] = describe(dev_documents(data, name))
    lessons, counts = teaching(training)
    head = fitting.fit(lessons)
    baseline = calibrated_network(head.export(), counts, held_out)
    return Material(lessons, held_out, head, baseline)
