"""TF-IDF, as the baseline of both papers."""

from typing import Literal

import numpy as np
from pydantic import Field

from topicrank.methods.base import Options, Ranking
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis


class TfIdfOptions(Options):
    scoring: Literal["normalized", "sum"] = Field(
        "normalized",
        description="A phrase's summed word scores over its length plus one (Bougouin et al.), or"
        " the plain sum (Hasan and Ng).",
    )


def tfidf(analysis: Analysis, options: TfIdfOptions, background: BackgroundData) -> Ranking:
    """Score a word by its count here times its rarity in a collection, and sum each candidate's.

    `scoring` is `sum` in Hasan and Ng (section 3.2.1), and `normalized` in Bougouin et al.'s
    experiments, which keeps long phrases from winning by their length.
    """
    words, candidates = analysis.words, analysis.candidates
    idf = background.collection.words.idf(words.stems)
    scores = analysis.sum_over(candidates, np.bincount(words.numbers) * idf)
    if options.scoring == "normalized":
        scores = scores / (np.asarray(candidates.main_lengths) + 1)
    return Ranking.of(candidates, scores)
