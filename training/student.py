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

from app.text.components import TAGGER, TOKENIZER
from app.text.pipelines import BUNDLED
from app.text.tagger import DILATIONS, RADIUS, Tagger, features
from app.text.tags import LAST_NOMINAL, LAST_NOUN, Tag
from app.text.words import fold
from training import treebanks
from training.treebanks import Sentence

VERSION = "1.0.0"
WIDTH = 64
FEATURES = 64_000
EPOCHS = 10
GOLD_REPEATS = 2
LENGTH, BATCH = 64, 48
BREAK = Sentence(["\n"], [int(Tag.PUNCT)])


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


def recase(sentence: Sentence) -> Sentence:
    """Now and then, write a sentence as a notice, a headline or a chat message would."""
    draw, words = random.random(), sentence.words
    if draw < 0.06:
        words = [word.upper() for word in words]
    elif draw < 0.14:
        shortest = random.choice((0, 3))
        words = [word[0].upper() + word[1:] if len(word) > shortest else word for word in words]
    elif draw < 0.19:
        words = [word.lower() for word in words]
    return Sentence(words, sentence.tags)


def fragments(sentence: Sentence) -> Iterator[Sentence]:
    """A noun phrase as a heading or a list item, and the sentence as a headline."""
    words, tags = sentence.words, sentence.tags
    starts = [
        i for i in range(1, len(tags)) if tags[i] <= LAST_NOMINAL and tags[i - 1] > Tag.PARTICIPLE
    ]
    if starts and random.random() < 0.25:
        start = end = random.choice(starts)
        while end < len(tags) and tags[end] <= LAST_NOMINAL:
            end += 1
        if min(tags[start:end]) <= LAST_NOUN:
            marker = random.choice([[], [], [], ["-"], ["•"], ["2", "."]])
            phrase = [words[start][0].upper() + words[start][1:], *words[start + 1 : end]]
            phrase = words[start:end] if random.random() < 0.2 else phrase
            marker_tags = [int(Tag.NUM if word == "2" else Tag.PUNCT) for word in marker]
            yield Sentence(marker + phrase, marker_tags + tags[start:end])
    if 3 < len(words) < 18 and words[-1] == "." and random.random() < 0.15:
        kept = [i for i in range(len(words) - 1) if words[i].lower() not in ("the", "a", "an")]
        yield Sentence([words[i] for i in kept], [tags[i] for i in kept])


def running_text(sentences: list[Sentence]) -> Sentence:
    """One epoch's sentences, shuffled and varied, with line breaks where documents have them."""
    parts = [part for s in sentences for part in (s, *fragments(s)) if part.words]
    random.shuffle(parts)
    text = Sentence([], [])
    for part, following in zip(parts, parts[1:] + parts[:1], strict=True):
        is_fragment = following.words[-1] not in ".!?"
        breaks = int(part.words[-1] not in ".!?")
        breaks = RADIUS if random.random() < (0.4 if breaks or is_fragment else 0.08) else breaks
        for piece in [recase(part)] + [BREAK] * breaks:
            text.words.extend(piece.words)
            text.tags.extend(piece.tags)
    return text


def choose_features(sentences: list[Sentence]) -> tuple[dict[str, int], frozenset[str]]:
    counts: Counter[str] = Counter()
    for word, count in Counter(running_text(sentences).words).items():
        for name in features(word, fold(word)):
            counts[name] += count
    names = ["", *(name for name, count in counts.most_common(FEATURES) if count > 1)]
    words = {name[1:] for name, n in counts.items() if name[0] == "w" and n > 1 and len(name) > 2}
    spelled = frozenset(word for word in words if word.replace("-", "").isalpha())
    return {name: row for row, name in enumerate(names)}, spelled


def batches(text: Sentence, rows: dict[str, int]) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    numbers: dict[str, int] = {}
    words = torch.tensor([numbers.setdefault(word, len(numbers)) for word in text.words])
    table = torch.tensor([[rows.get(name, 0) for name in features(w, fold(w))] for w in numbers])
    # Hiding rare words teaches the network to read affixes and context.
    hidden = 0.02 + 1.5 / (2 + torch.bincount(words))
    windows = words.unfold(0, LENGTH + 2 * RADIUS, LENGTH)
    tags = torch.tensor(text.tags).unfold(0, LENGTH + 2 * RADIUS, LENGTH)[:, RADIUS:-RADIUS]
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
