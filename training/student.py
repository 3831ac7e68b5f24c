"""Train a bundled pipeline on the treebanks and on the text that the teacher has tagged.

python -m training.student LANGUAGE DATA WORK
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import spacy
import torch
from torch import nn

from topicrank.text.components import TAGGER, TOKENIZER
from topicrank.text.pipelines import BUNDLED
from topicrank.text.tagger import DILATIONS, RADIUS, Tagger, features
from topicrank.text.tags import Tag
from topicrank.text.words import fold
from training import treebanks
from training.augmentation import running_text
from training.treebanks import Sentence

VERSION = "1.0.0"
WIDTH = 48
FEATURES = 79_360
EPOCHS = 12
GOLD_REPEATS = 3
IGNORED = -100  # The label that PyTorch leaves out of the loss.
LENGTH, BATCH = 64, 48


class Network(nn.Module):
    def __init__(self, rows: int) -> None:
        super().__init__()
        self.embeddings = nn.EmbeddingBag(rows, WIDTH, mode="sum", sparse=True, padding_idx=0)
        nn.init.normal_(self.embeddings.weight[1:], std=0.02)
        self.layers = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH, bias=False) for _ in DILATIONS)
        self.floors = nn.Parameter(torch.zeros(len(DILATIONS), WIDTH))
        self.output = nn.Linear(WIDTH, len(Tag))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        state = self.embeddings(rows.flatten(0, 1)).unflatten(0, rows.shape[:2])
        for step, layer, floor in zip(DILATIONS, self.layers, self.floors, strict=True):
            centre = state[:, step:-step]
            window = torch.cat((state[:, : -2 * step], centre, state[:, 2 * step :]), 2)
            state = centre + (layer(window) - floor).relu() + floor
        logits: torch.Tensor = self.output(state)
        return logits

    @torch.no_grad()
    def export(self, rows: dict[str, int], words: frozenset[str]) -> Tagger:
        """Round the embeddings to bytes. The layers are linear in scale, so biases absorb it."""
        table = self.embeddings.weight.numpy()
        scale = 127 / np.quantile(np.abs(table), 0.99999)
        pairs = [
            (layer.weight, floor) for layer, floor in zip(self.layers, self.floors, strict=True)
        ]
        layers = [
            (weights.numpy().T.copy(), (bias.numpy() * scale).astype(np.float32))
            for weights, bias in [*pairs, (self.output.weight, self.output.bias)]
        ]
        return Tagger(rows, (table * scale).round().clip(-127, 127).astype(np.int8), layers, words)


def choose_features(sentences: list[Sentence]) -> tuple[dict[str, int], frozenset[str]]:
    counts: Counter[str] = Counter()
    for word, count in Counter(running_text(sentences).words).items():
        for name in features(word, fold(word)):
            counts[name] += count
    names = ["", *(name for name, count in counts.most_common(FEATURES) if count > 1)]
    words = Counter(
        {name[1:]: n for name, n in counts.items() if name[0] == "w" and n > 1 and len(name) > 2}
    )
    # Of "decision-making" and "decisionmaking", only the commoner is a word.
    spellings = {word.replace("-", ""): word for word, _ in reversed(words.most_common())}
    spelled = frozenset(word for letters, word in spellings.items() if letters.isalpha())
    return {name: row for row, name in enumerate(names)}, spelled


def transplant(words: torch.Tensor, tags: torch.Tensor) -> None:
    """Put a few words that only ever have one tag into places that suggest another.

    Without this, context can overrule the word: "temperature gives park managers" reads as nouns.
    """
    cells = torch.bincount(words * len(Tag) + tags, minlength=(int(words.max()) + 1) * len(Tag))
    counts = cells.view(-1, len(Tag))
    top, only = counts.max(1)
    is_sure = (top >= 8) & (top >= 0.98 * counts.sum(1)) & (only <= Tag.ADV)
    places = ((tags <= Tag.VERB) & (torch.rand(len(tags)) < 0.015))[1:-1].nonzero()[:, 0] + 1
    donors = torch.multinomial(is_sure * top.sqrt(), len(places), replacement=True)
    tags[places - 1] = tags[places + 1] = IGNORED
    words[places], tags[places] = donors, only[donors]


def batches(text: Sentence, rows: dict[str, int]) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    numbers: dict[str, int] = {}
    words = torch.tensor([numbers.setdefault(word, len(numbers)) for word in text.words])
    table = torch.tensor([[rows.get(name, 0) for name in features(w, fold(w))] for w in numbers])
    # Hiding rare words teaches the network to read affixes and context.
    hidden = 0.01 + 1.5 / (2 + torch.bincount(words))
    transplant(words, tags := torch.tensor(text.tags))
    windows = words.unfold(0, LENGTH + 2 * RADIUS, LENGTH)
    tags = tags.unfold(0, LENGTH + 2 * RADIUS, LENGTH)[:, RADIUS:-RADIUS]
    for chosen in torch.randperm(len(windows)).split(BATCH):
        batch = table[windows[chosen]]
        batch[..., 0] *= torch.rand(batch.shape[:2]) > hidden[windows[chosen]]
        batch[..., 1:7] *= torch.rand(*batch.shape[:2], 6) > 0.1
        yield batch, tags[chosen]


def train(sentences: list[Sentence]) -> Tagger:
    rows, words = choose_features(sentences)
    network = Network(len(rows))
    dense = [weight for name, weight in network.named_parameters() if "embeddings" not in name]
    optimisers = [
        torch.optim.Adagrad(network.embeddings.parameters(), eps=1e-4),
        torch.optim.AdamW(dense, weight_decay=0.02),
    ]
    for epoch in range(EPOCHS):
        epoch_batches = list(batches(running_text(sentences), rows))
        total = 0.0
        for step, (batch, tags) in enumerate(epoch_batches):
            remaining = 1 - (epoch + step / len(epoch_batches)) / EPOCHS
            loss = nn.functional.cross_entropy(network(batch).flatten(0, 1), tags.flatten())
            loss.backward()
            for optimiser, rate in zip(optimisers, (0.08, 0.004), strict=True):
                optimiser.param_groups[0]["lr"] = rate * remaining
                optimiser.step()
                optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {epoch}, loss {total / len(epoch_batches):.4f}", flush=True)
    tagger: Tagger = network.export(rows, words)
    return tagger


def main(language: str, data: Path, work: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    with (work / f"silver-{language}.jsonl").open() as lines:
        silver = [Sentence(*json.loads(line)) for line in lines]
    gold = treebanks.read(data, treebanks.TRAIN[language], language)
    tokenizer = {"@tokenizers": TOKENIZER, "language": language}
    # "xx" has no language data to import. French's takes seconds, and nothing here uses it.
    nlp = spacy.blank("xx", config={"nlp": {"tokenizer": tokenizer}})
    nlp.add_pipe(TAGGER).tagger = train(silver + gold * GOLD_REPEATS)  # type: ignore[attr-defined]
    nlp.meta.update(name=f"topicrank_{language}", version=VERSION, license="See MODEL_CARD.md")
    nlp.to_disk(BUNDLED[language], exclude=["vocab"])


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
