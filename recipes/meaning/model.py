"""The sentence encoder in PyTorch. Exported to ONNX, the same sums run in the library."""

from copy import deepcopy

import torch
from torch import Tensor, nn
from transformers import AutoModel

from recipes.neural.recipe import REVISION, SOURCE


class Model(nn.Module):
    """It reads one text, as the vectors of its `WordPieces`.

    The source gives its vector, untuned. A tuned copy of the last layer gives its tone.
    """

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.centre = nn.Parameter(torch.zeros(self.encoder.width), requires_grad=False)
        """What all texts' vectors have in common."""
        self.languages = nn.Parameter(torch.zeros(0, self.encoder.width), requires_grad=False)
        """The directions in which translations differ, each of length 1."""

    def forward(self, vectors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The vector, the probability of each tone, and that of being bare."""
        states = self.encoder.lower(vectors)
        vector = self.encoder.vector(states) - self.centre
        vector = vector - self.languages @ vector @ self.languages
        scores = self.encoder.tone(states)
        return nn.functional.normalize(vector, dim=0), scores[:-1].softmax(0), scores[-1].sigmoid()


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(SOURCE, revision=REVISION, dtype=torch.float32).eval()
        self.embeddings, self.width = source.embeddings, source.config.hidden_size
        del self.embeddings.word_embeddings
        self.layers = nn.ModuleList(map(Layer, source.encoder.layer))
        self.tone = Tone(deepcopy(self.layers[-1]), self.width)

    def lower(self, vectors: Tensor) -> Tensor:
        """Each piece's state before the last layer."""
        states: Tensor = self.embeddings(inputs_embeds=vectors[None])[0]
        for layer in self.layers[:-1]:
            states = layer(states, states)
        return states

    def vector(self, states: Tensor) -> Tensor:
        """It is the state of the opening mark, so the last layer computes no other."""
        return nn.functional.normalize(self.layers[-1](states[:1], states)[0], dim=0)


class Tone(nn.Module):
    """Gives a score for each of the three tones, and one for being bare."""

    def __init__(self, layer: nn.Module, width: int) -> None:
        super().__init__()
        self.layer, self.scores = layer, nn.Linear(2 * width, 4)

    def forward(self, states: Tensor) -> Tensor:
        mean = states.mean(0, keepdim=True)
        scores: Tensor = self.scores(torch.cat([self.layer(mean, states), mean], dim=1))[0]
        return scores


class Layer(nn.Module):
    """One of the source's, in fewer steps."""

    def __init__(self, source: nn.Module) -> None:
        super().__init__()
        self.source, self.heads = source, source.attention.self.num_attention_heads

    def forward(self, asking: Tensor, states: Tensor) -> Tensor:
        """The next states of the `asking` ones."""
        attention, width = self.source.attention, states.shape[1] // self.heads

        def by_head(product: nn.Module, rows: Tensor) -> Tensor:
            return _times(product, rows).view(-1, self.heads, width).transpose(0, 1)

        queries, keys = by_head(attention.self.query, asking), by_head(attention.self.key, states)
        shares = (queries @ keys.transpose(1, 2) / width**0.5).softmax(2)
        heard = (shares @ by_head(attention.self.value, states)).transpose(0, 1).flatten(1)
        middle = attention.output.LayerNorm(_times(attention.output.dense, heard) + asking)
        wide = nn.functional.gelu(_times(self.source.intermediate.dense, middle))
        output = self.source.output
        last: Tensor = output.LayerNorm(_times(output.dense, wide) + middle)
        return last


def _times(product: nn.Module, rows: Tensor) -> Tensor:
    """Written out, since `Linear` on a table is exported as a step that is not put in 8 bits."""
    result: Tensor = rows @ product.weight.T + product.bias
    return result
