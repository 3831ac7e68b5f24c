"""The network in PyTorch, for training. `RankingNetwork.scores` runs the same sums in NumPy."""

import random
from collections.abc import Mapping

import numpy as np
import torch
from torch import nn

from recipes.ranker.recipe import CORPORA
from recipes.ranker.tables import Lesson
from topicrank.arrays import Floats
from topicrank.profiles.styles import STYLES, Style

WIDTHS = 128, 64
STEPS = 3500
BATCH = 48  # documents
LEARNING_RATE, WEIGHT_DECAY = 0.01, 0.3


class Model(nn.Module):
    def __init__(self, sample: torch.Tensor) -> None:
        """Inputs are standardised as the rows of `sample` would be."""
        super().__init__()
        self.mean, self.scale = sample.mean(0), 1 / sample.std(0).clamp(min=0.15)
        self.first = nn.Linear(sample.shape[1], WIDTHS[0])
        self.style_bias = nn.Parameter(torch.zeros(len(STYLES), WIDTHS[0]))
        self.second = nn.Linear(*WIDTHS)
        self.document = nn.Linear(*WIDTHS, bias=False)
        self.output = nn.Parameter(0.07 * torch.randn(WIDTHS[1]))
        self.style_output = nn.Parameter(torch.zeros(len(STYLES), WIDTHS[1]))
        self.output_bias = nn.Parameter(torch.full((len(STYLES),), -3.0))

    def forward(
        self,
        inputs: torch.Tensor,
        members: torch.Tensor,
        styles: torch.Tensor,
        context: torch.Tensor | float = 0,
    ) -> torch.Tensor:
        """`members` has a row for each candidate, with a 1 in the column of its document.

        `context` is what the encoder of `neural` adds to the first layer.
        """
        first = self.first((inputs - self.mean) * self.scale) + context
        first = first.addmm(members, self.style_bias[styles]).relu()
        means = members.T @ first / members.sum(0)[:, None]
        second = self.second(first).addmm(members, self.document(means)).relu()
        output = members @ (self.output + self.style_output[styles])
        scores: torch.Tensor = (second * output).sum(1) + members @ self.output_bias[styles]
        return scores

    @torch.no_grad()
    def export(self) -> dict[str, Floats]:
        """The weights by `RankingNetwork`'s names, with the standardisation inside the first."""
        first = self.first.weight.T * self.scale[:, None]
        weights = {
            "first": first,
            "first_bias": self.first.bias + self.style_bias - self.mean @ first,
            "second": self.second.weight.T,
            "second_bias": self.second.bias,
            "document": self.document.weight.T,
            "output": self.output + self.style_output,
            "output_bias": self.output_bias,
        }
        return {name: each.detach().contiguous().numpy() for name, each in weights.items()}


def fit(lessons: Mapping[str, list[Lesson]]) -> Model:
    """Train on documents drawn by their corpus's weights, as its own style or as `auto`."""
    random.seed(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # Decayed weights would slow every product.
    sources = {
        (corpus, style): weight
        for corpus in lessons
        for style, weight in CORPORA[corpus].weights().items()
    }

    def draw(count: int) -> list[tuple[Lesson, Style]]:
        drawn = random.choices(list(sources), list(sources.values()), k=count)
        return [(random.choice(lessons[corpus]), style) for corpus, style in drawn]

    model = Model(_inputs(draw(1000)))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, STEPS, pct_start=0.05)
    for _ in range(STEPS):
        batch = draw(BATCH)
        styles = torch.tensor([STYLES.index(style) for _, style in batch])
        sizes = torch.tensor([len(lesson.inputs) for lesson, _ in batch])
        members = torch.eye(BATCH).repeat_interleave(sizes, 0)
        relevance = np.concatenate([lesson.relevance[style] for lesson, style in batch])
        scores = model(_inputs(batch), members, styles)
        loss(scores, torch.from_numpy(relevance).float(), members).backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return model


def _inputs(batch: list[tuple[Lesson, Style]]) -> torch.Tensor:
    return torch.from_numpy(np.concatenate([lesson.inputs for lesson, _ in batch])).float()


def loss(scores: torch.Tensor, relevance: torch.Tensor, members: torch.Tensor) -> torch.Tensor:
    """A softmax over each document ranks its candidates, and a logistic loss sets their level.

    Multiplying by `members` sums what is indexed by candidate into what is indexed by document.
    """
    surprise = members @ (scores.exp() @ members).log() - scores
    listwise = (surprise * relevance) @ members / (relevance @ members).clamp(min=1e-6)
    labels = (relevance > 0).float()
    logistic = nn.functional.binary_cross_entropy_with_logits(scores, labels, reduction="none")
    return (listwise + 0.5 * (logistic @ members) / (labels @ members + 2)).mean()
