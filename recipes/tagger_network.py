"""The bundled tagger's network in PyTorch, for training. `Tagger` runs the same sums in NumPy."""

import numpy as np
import torch
from torch import nn

from topicrank.text.pos import Tag
from topicrank.text.tagger import DILATIONS
from topicrank.text.tagger_weights import TaggerWeights

WIDTH = 48


class FeatureTable:
    """Embeddings that Adagrad updates a few rows at a time, faster than sparse tensors allow."""

    def __init__(self, size: int) -> None:
        self.weights = 0.02 * torch.randn(size, WIDTH)
        self.weights[0] = 0  # Unknown features add nothing.
        self._squared_gradients = torch.zeros(size, WIDTH)

    def sum(self, features: torch.Tensor) -> torch.Tensor:
        """A vector for each word, given a row of feature numbers for each."""
        self._used, places = features.unique(return_inverse=True)
        self._rows = self.weights.index_select(0, self._used).requires_grad_()
        return nn.functional.embedding_bag(places, self._rows, mode="sum")

    def step(self, rate: float) -> None:
        """Update the rows that the last `sum` used."""
        gradient = self._rows.grad
        squares = self._squared_gradients.index_select(0, self._used).addcmul_(gradient, gradient)
        self._squared_gradients.index_copy_(0, self._used, squares)
        rows = self._rows.detach().addcdiv_(gradient, squares.sqrt_().add_(1e-4), value=-rate)
        self.weights.index_copy_(0, self._used, rows)
        self.weights[0] = 0


class TaggerNetwork(nn.Module):
    def __init__(self, pretrained: torch.Tensor) -> None:
        """`pretrained` has a row for each feature: the teacher's vector of a word, or else zeros.

        A projection of it is added to the word's embedding, so that what is learned of one word
        carries over to words like it. It costs nothing to run, since `export` adds it in.
        """
        super().__init__()
        self.table = FeatureTable(len(pretrained))
        self.pretrained = 0.25 * pretrained
        self.projection = nn.Linear(pretrained.shape[1], WIDTH, bias=False)
        nn.init.normal_(self.projection.weight, std=0.01)
        # The text is an image one word high: that layout has the fastest convolutions on a CPU.
        self.layers = nn.ModuleList(
            nn.Conv2d(WIDTH, WIDTH, (1, 3), dilation=(1, step), padding=(0, step))
            for step in DILATIONS
        ).to(memory_format=torch.channels_last)
        self.output = nn.Linear(WIDTH, len(Tag))

    def forward(self, features: torch.Tensor, text: torch.Tensor) -> torch.Tensor:
        """Scores by token and tag. Each token of `text` is the number of a row of `features`."""
        own_forms = self.pretrained.index_select(0, features[:, 0])
        vectors = self.table.sum(features) + self.projection(own_forms)
        vectors = nn.functional.dropout(vectors, 0.15)
        state = vectors.index_select(0, text).view(1, 1, -1, WIDTH).permute(0, 3, 1, 2)
        for layer in self.layers:
            state = state + layer(state).relu()
        scores: torch.Tensor = self.output(state.permute(0, 2, 3, 1).reshape(-1, WIDTH))
        return scores

    @torch.no_grad()
    def export(self, rows: dict[str, int], words: frozenset[str]) -> TaggerWeights:
        """Round the embeddings to bytes. The layers are linear in scale, so biases absorb it.

        `Tagger` adds max(x, -bias) where we add relu(x + bias), which saves it a pass. Its state
        is then short of ours by the biases so far, which each later layer's bias makes up for.
        """
        table = (self.table.weights + self.projection(self.pretrained)).numpy()
        scale = float(127 / np.quantile(np.abs(table), 0.99999))
        layers, shortfall = [], torch.zeros(WIDTH)
        for layer in self.layers:
            weights = layer.weight[:, :, 0].permute(2, 1, 0).flatten(0, 1)
            bias = layer.bias + shortfall.repeat(3) @ weights
            layers.append((weights, -bias))
            shortfall += bias
        layers.append((self.output.weight.T, self.output(shortfall)))
        return TaggerWeights(
            list(rows),
            (table * scale).round().clip(-127, 127).astype(np.int8),
            [(weights.numpy().copy(), bias.numpy() * scale) for weights, bias in layers],
            sorted(words),
        )
