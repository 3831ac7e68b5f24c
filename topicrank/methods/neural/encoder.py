"""The bundled ranker of `neural`: a transformer encoder joined to a network like `learned`'s."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from topicrank.arrays import Floats
from topicrank.onnx_sessions import open_session
from topicrank.profiles.styles import Style
from topicrank.text.pipelines import MODELS

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

BUNDLED_ENCODER = MODELS / "encoder"
WEIGHTS, DESCRIPTION = "weights.onnx", "description.json"


@dataclass(frozen=True)
class Encoder:
    session: "InferenceSession"
    """Runs the sums that recipes/neural/model.py defines."""
    feature_names: list[str]
    calibration: Mapping[Style, list[float]]
    """Logistic weights that turn the scores into probabilities."""

    def scores(self, inputs: Mapping[str, NDArray[Any]]) -> Floats:
        """A row for each of `STYLES`, and a column for each of one document's candidates."""
        scores: Floats = self.session.run(None, inputs)[0].astype(float)
        return scores

    @classmethod
    def load(cls, folder: Path) -> "Encoder":
        description = _description(folder)
        return cls(
            open_session(folder / WEIGHTS),
            description["feature_names"],
            description["calibration"],
        )


def _description(folder: Path) -> Any:
    return json.loads((folder / DESCRIPTION).read_bytes())


@cache
def tuned_languages() -> list[str]:
    """Those that the bundled encoder was tuned for. Asking does not load it."""
    return list(_description(BUNDLED_ENCODER)["languages"])


@cache
def bundled_encoder() -> Encoder:
    return Encoder.load(BUNDLED_ENCODER)
