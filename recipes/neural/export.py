"""Write a trained ranker as ONNX, with the encoder's products in 8-bit integers."""

from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from recipes.neural.model import Ranker
from topicrank.methods.neural.windows import OCCURRENCES, Windows


def export(ranker: Ranker, file: Path) -> None:
    places = torch.zeros(5, OCCURRENCES, dtype=torch.int64)
    features = torch.zeros(5, ranker.untuned.first.in_features)
    vectors = torch.ones(2, 9, ranker.tuned.encoder.width)
    sample = vectors, places, places + 1, torch.ones(5).bool(), features
    by_candidate = {0: "candidates"}
    graph = torch.onnx.export(
        ranker.eval(),
        sample,
        input_names=["vectors", *Windows._fields[1:], "features"],
        dynamic_shapes=({0: "windows", 1: "places"}, *[by_candidate] * 4),
        verbose=False,
    ).model_proto
    in_encoder = [node.name for node in graph.graph.node if _is_in_encoder(node)]
    # The exporter notes where each node came from, down to the paths on this machine.
    for part in (graph.graph, *graph.graph.node, *graph.graph.input, *graph.graph.initializer):
        del part.metadata_props[:]
    del graph.graph.value_info[:]
    quantize_dynamic(
        graph,
        file,
        op_types_to_quantize=["MatMul"],
        nodes_to_quantize=in_encoder,
        per_channel=True,
        # With all 8 bits in the weights, sums overflow on processors without VNNI.
        reduce_range=True,
    )


def _is_in_encoder(node: onnx.NodeProto) -> bool:
    return any("encoder.layers" in note.value for note in node.metadata_props)
