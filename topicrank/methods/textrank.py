"""TextRank (Mihalcea and Tarau, 2004), which is SingleRank with three other defaults."""

from typing import Literal

from topicrank.methods.base import Window
from topicrank.methods.singlerank import SingleRankOptions


class TextRankOptions(SingleRankOptions):
    window: Window = 2
    weighted: bool = False
    """Whether an edge of the window graph weighs its co-occurrences, or 1."""
    phrases: Literal["candidates", "top_words"] = "top_words"
    """Score every candidate by its words, or join the best words where they touch."""
