"""TextRank (Mihalcea and Tarau, 2004), which is SingleRank with three other defaults.

As Hasan and Ng set it up (section 3.2.2), only adjacent words are joined (`window`), every edge
weighs 1 (`weighted`), and phrases are runs of the best words (`phrases`).
"""

from typing import Literal

from pydantic import Field

from topicrank.methods.base import Window
from topicrank.methods.singlerank import SingleRankOptions


class TextRankOptions(SingleRankOptions):
    window: Window = 2
    weighted: bool = Field(
        False, description="Whether an edge of the window graph weighs its co-occurrences, or 1."
    )
    phrases: Literal["candidates", "top_words"] = Field(
        "top_words",
        description="Score every candidate by its words, or join the best words where they touch.",
    )
