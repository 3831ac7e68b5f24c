"""The whole ranker in PyTorch. Exported to ONNX, the same sums run in the library."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from transformers import AutoModel

from recipes.neural.recipe import LAYERS, REVISION, SOURCE, TUNED_SHARE
from recipes.ranker import fitting
from topicrank.profiles.styles import STYLES

SPAN_WIDTH = 128
_LARGEST_INPUT = 10


class Encoder(nn.Module):
    """The source's lower layers. They read the vectors of `WordPieces`, which are not trained.

    So a piece that training never meets keeps its meaning.
    """

    def __init__(self) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(
            SOURCE, revision=REVISION, dtype=torch.float32, attn_implementation="eager"
        ).eval()  # No dropout: it is slow, and no document is seen often.
        self.embeddings = source.embeddings.requires_grad_(False)
        del self.embeddings.word_embeddings
        self.layers, self.width = source.encoder.layer[:LAYERS], source.config.hidden_size
        for layer in self.layers:
            for product in (layer.intermediate.dense, layer.output.dense):
                product.register_forward_pre_hook(_without_outliers)

    def forward(self, vectors: Tensor) -> Tensor:
        """A vector for each piece of each window in turn, without the windows' marks."""
        states: Tensor = self.embeddings(inputs_embeds=vectors)
        for layer in self.layers:
            states = layer(states)
        return states[:, 1:-1].flatten(0, 1)


def _without_outliers(product: nn.Module, inputs: tuple[Tensor]) -> Tensor:
    """The windows' marks reach ten times any word's values, and would take up most of 8 bits."""
    return inputs[0].clamp(-_LARGEST_INPUT, _LARGEST_INPUT)


class Spans(nn.Module):
    """Describes each candidate by its occurrences' first, last and mean pieces."""

    def __init__(self, encoder_width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(encoder_width)
        self.roles = nn.Linear(encoder_width, 3 * SPAN_WIDTH)
        self.subject = nn.Linear(encoder_width, SPAN_WIDTH)
        width = 3 * SPAN_WIDTH + 1
        # These two start at zero, so training starts from `learned`'s own scores.
        self.to_head = nn.Linear(width, fitting.WIDTHS[0], bias=False)
        self.to_scores = nn.Linear(width, len(STYLES), bias=False)
        nn.init.zeros_(self.to_head.weight)
        nn.init.zeros_(self.to_scores.weight)
        self.alone = nn.Linear(width, len(STYLES))
        """Scores without any features. They serve only training: the encoder learns faster when
        it must also find what the features already tell."""
        nn.init.constant_(self.alone.bias, -3)

    def forward(self, states: Tensor, firsts: Tensor, lasts: Tensor, is_read: Tensor) -> Tensor:
        states = self.norm(states)
        as_first, as_last, as_member = self.roles(states).chunk(3, dim=1)  # By piece.
        totals = nn.functional.pad(as_member.cumsum(0), (0, 0, 1, 0))
        # By candidate and occurrence.
        means = (totals[lasts + 1] - totals[firsts]) / (lasts + 1 - firsts)[:, :, None]
        occurrences = nn.functional.gelu(as_first[firsts] + as_last[lasts] + means)
        # By candidate. The product tells how near it is to what the whole text is about.
        nearness = means.mean(1) * self.subject(states.mean(0))
        read = is_read[:, None].float()
        return torch.cat((occurrences.mean(1), occurrences.amax(1), nearness, read), 1) * read


class Model(nn.Module):
    """What is tuned: the encoder, its summary of each candidate, and `learned`'s network."""

    def __init__(self, head: fitting.Model) -> None:
        super().__init__()
        self.encoder, self.head = Encoder(), head
        self.spans = Spans(self.encoder.width)

    def scores(self, spans: Tensor, features: Tensor, styles: Sequence[int]) -> Tensor:
        """By style and candidate."""
        context, direct = self.spans.to_head(spans), self.spans.to_scores(spans)
        return _head_scores(self.head, features, styles, context) + direct.T[list(styles)]


class Ranker(nn.Module):
    """What is exported: the tuned model, hedged by the network as it was before tuning."""

    def __init__(self, tuned: Model, untuned: fitting.Model) -> None:
        super().__init__()
        self.tuned, self.untuned = tuned, untuned

    def forward(
        self, vectors: Tensor, firsts: Tensor, lasts: Tensor, is_read: Tensor, features: Tensor
    ) -> Tensor:
        """One document's scores by style and candidate, from its `Windows` and its features."""
        styles = range(len(STYLES))
        spans = self.tuned.spans(self.tuned.encoder(vectors), firsts, lasts, is_read)
        tuned = self.tuned.scores(spans, features, styles)
        untuned = _head_scores(self.untuned, features, styles)
        return TUNED_SHARE * tuned + (1 - TUNED_SHARE) * untuned


def _head_scores(
    head: fitting.Model, features: Tensor, styles: Sequence[int], context: Tensor | float = 0
) -> Tensor:
    members = torch.ones_like(features[:, :1])  # All candidates are of one document.
    return torch.stack([head(features, members, torch.tensor([each]), context) for each in styles])
