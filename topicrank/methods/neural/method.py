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
from topicrank.methods.neural.encoder import Encoder, bundled_encoder, tuned_languages
from topicrank.methods.neural.windows import cut_windows
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.styles import STYLES, Style
from topicrank.text.analysis import Analysis
from topicrank.text.detection import language_names
from topicrank.word_pieces import bundled_pieces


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
    if analysis.language not in tuned_languages():
        raise InvalidInput(
            f"neural reads only {language_names(tuned_languages())}, and this text is in"
            f" {language_names([analysis.language])}. Use learned or topicrank."
        )
    candidates = wide_candidates(analysis)
    if not len(candidates.phrases):
        return Ranking.of(candidates.phrases, np.zeros(0))
    encoder, features = bundled_encoder(), document_features(analysis, candidates)
    counts = bundled_network().counts[analysis.language]
    table = network_table(encoder.feature_names, counts, analysis, candidates, features)
    raw = encoder_scores(encoder, analysis, candidates, table)[STYLES.index(options.style)]
    calibration = encoder.calibration[options.style]
    return calibrated(analysis, candidates.phrases, raw, calibration, options.min_score)


def encoder_scores(
    encoder: Encoder, analysis: Analysis, candidates: Candidates, table: Floats
) -> Floats:
    """By style and candidate. `table` has a row of features for each candidate."""
    pieces = bundled_pieces()
    inputs = cut_windows(pieces.tokenizer, analysis.tokens, candidates.phrases)._asdict()
    inputs["vectors"] = pieces.embed(inputs.pop("pieces"))
    return encoder.scores({**inputs, "features": signed_log(table)})
