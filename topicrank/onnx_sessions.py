"""Runs the bundled encoders, on ONNX Runtime."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def disable_telemetry() -> None:
    """Or else importing ONNX Runtime stores an identifier, and starts reporting to its makers."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def open_session(file: Path) -> "InferenceSession":
    disable_telemetry()
    # Imported here, so that only those who use an encoder pay for it.
    from onnxruntime import InferenceSession, SessionOptions

    options = SessionOptions()
    options.intra_op_num_threads = 1  # Work is spread over processes instead.
    return InferenceSession(file, options, ["CPUExecutionProvider"])
