"""Write a trained ranker as ONNX."""

from pathlib import Path

import torch

from recipes.export import export
from recipes.neural.model import Ranker
from topicrank.methods.neural.windows import OCCURRENCES, Windows


def export_ranker(ranker: Ranker, file: Path) -> None:
    places = torch.zeros(5, OCCURRENCES, dtype=torch.int64)
    features = torch.zeros(5, ranker.untuned.first.in_features)
    vectors = torch.ones(2, 9, ranker.tuned.encoder.width)
    by_candidate = places, places + 1, torch.ones(5).bool(), features
    names = [*Windows._fields[1:], "features"]
    inputs = {"vectors": (vectors, {0: "windows", 1: "places"})}
    inputs |= {
        name: (sample, {0: "candidates"}) for name, sample in zip(names, by_candidate, strict=True)
    }
    export(ranker, inputs, file)
