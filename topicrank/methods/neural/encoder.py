"""The bundled ranker of `neural`: a transformer encoder joined to a network like `learned`'s."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from topicrank.arrays import Floats
from topicrank.profiles.styles import Style
from topicrank.text.pipelines import MODELS

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

BUNDLED_ENCODER = MODELS / "encoder"
WEIGHTS, DESCRIPTION = "weights.onnx", "description.json"


def disable_telemetry() -> None:
    """Or else importing ONNX Runtime stores an identifier, and starts reporting to its makers."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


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
        disable_telemetry()
        # Imported here, so that only those who use `neural` pay for it.
        from onnxruntime import InferenceSession, SessionOptions

        options = SessionOptions()
        options.intra_op_num_threads = 1  # Work is spread over processes instead.
        description = _description(folder)
        return cls(
            InferenceSession(folder / WEIGHTS, options, ["CPUExecutionProvider"]),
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
