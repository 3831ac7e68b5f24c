"""Write a model as ONNX, with its encoder's products in 8-bit integers."""

import re
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

_LAYER = re.compile(r"encoder\.(tone\.)?layer")


def export(
    model: torch.nn.Module,
    inputs: dict[str, tuple[torch.Tensor, dict[int, str]]],
    file: Path,
) -> None:
    """Each input has a sample, and a name for each axis whose length varies."""
    samples, axes = zip(*inputs.values(), strict=True)
    graph = torch.onnx.export(
        model.eval(), samples, input_names=list(inputs), dynamic_shapes=axes, verbose=False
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
    return any(_LAYER.search(note.value) for note in node.metadata_props)
