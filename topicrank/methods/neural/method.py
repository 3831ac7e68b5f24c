"""The neural method: `learned`'s candidates and features, and an encoder that reads the text."""

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats
from topicrank.errors import InvalidInput
from topicrank.methods.base import Ranking
from topicrank.methods.learned.candidates import Candidates, wide_candidates
from topicrank.methods.learned.features import document_features
from topicrank.methods.learned.method import LearnedOptions, calibrated, network_table
from topicrank.methods.learned.network import bundled_network, signed_log
from topicrank.methods.neural.encoder import Encoder, bundled_encoder
from topicrank.methods.neural.windows import cut_windows
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.styles import STYLES, Style
from topicrank.text.analysis import Analysis


class NeuralOptions(LearnedOptions):
    style: Style = Field(
        "auto",
        description="`tags`: a newsroom's short tags. `keywords`: an author's keywords."
        " `phrases`: an indexer's descriptive phrases. `auto`: a blend that suits the"
        " text.",
    )


def neural(analysis: Analysis, options: NeuralOptions, background: BackgroundData) -> Ranking:
    """Rank candidates by their features, and by what an encoder makes of them in their context.

    The encoder reads only the opening of a long text. The features cover all of it.
    """
    counts = bundled_network().counts
    if analysis.language not in counts:
        raise InvalidInput(
            f"neural reads only {' and '.join(sorted(counts))}, and this text is in"
            f" {analysis.language!r}. Use learned or topicrank."
        )
    candidates = wide_candidates(analysis)
    if not len(candidates.phrases):
        return Ranking.of(candidates.phrases, np.zeros(0))
    encoder, features = bundled_encoder(), document_features(analysis, candidates)
    table = network_table(
        encoder.feature_names, counts[analysis.language], analysis, candidates, features
    )
    raw = encoder_scores(encoder, analysis, candidates, table)[STYLES.index(options.style)]
    calibration = encoder.calibration[options.style]
    return calibrated(candidates.phrases, raw, calibration, options.min_score)


def encoder_scores(
    encoder: Encoder, analysis: Analysis, candidates: Candidates, table: Floats
) -> Floats:
    """By style and candidate. `table` has a row of features for each candidate."""
    windows = cut_windows(encoder.tokenizer, analysis.tokens, candidates.phrases)
    return encoder.scores({**windows._asdict(), "features": signed_log(table)})
