"""Train a bundled pipeline on the treebanks and on the text that `recipes.silver` has tagged.

python -m recipes.student LANGUAGE DATA WORK
"""

import gc
import random
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import spacy
import torch

from recipes import texts, treebanks
from recipes.augmentation import running_text
from recipes.headlines import HeadlineWriter
from recipes.languages import LANGUAGES
from recipes.shortcut import with_shortcut
from recipes.tagger_network import TaggerNetwork
from recipes.teacher import Teacher
from recipes.treebanks import Sentence
from topicrank.languages.spelling import fold
from topicrank.text.components import TOKENIZER
from topicrank.text.pipelines import MODELS
from topicrank.text.tagger import features
from topicrank.text.tagger_weights import TAGGER, TaggerWeights

VERSION = "1.2.0"
WORDS = 50_000
PRETRAINED_WIDTH = 384
EPOCHS = 12
BATCH = 3072  # tokens

Mixture = list[tuple[list[Sentence], float]]
"""Groups of sentences, each with how many times an epoch goes through it."""


@cache
def features_of(word: str) -> tuple[str, ...]:
    return features(word, fold(word))


def draw(mixture: Mixture) -> list[Sentence]:
    """One epoch's sentences."""
    drawn = []
    for sentences, times in mixture:
        drawn += sentences * int(times) + random.sample(
            sentences, int(len(sentences) * (times % 1))
        )
    return drawn


def count_features(words: Counter[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word, count in words.items():
        for name in features_of(word):
            counts[name] += count
    return counts


def known_words(words: Counter[str]) -> frozenset[str]:
    """The commonest words. Of "e-mail" and "email", only the commoner is one."""
    counts = Counter({name[1:]: n for name, n in count_features(words).items() if name[0] == "w"})
    spellings = {
        word.replace("-", ""): word
        for word, count in reversed(counts.most_common(WORDS))
        if count > 1 and len(word) > 1
    }
    return frozenset(word for letters, word in spellings.items() if letters.isalpha())


def pretrained_vectors(teacher: Teacher, rows: dict[str, int], words: Counter[str]) -> torch.Tensor:
    """For each feature that is a whole word, the main components of the teacher's vector of it."""
    spellings = {features_of(word)[0]: word for word, _ in reversed(words.most_common())}
    names = [name for name in rows if name in spellings]
    vectors = teacher.word_vectors([spellings[name] for name in names])
    vectors -= vectors.mean(0)
    components = vectors @ torch.linalg.eigh(vectors.T @ vectors)[1][:, -PRETRAINED_WIDTH:]
    table = torch.zeros(len(rows), PRETRAINED_WIDTH)
    table[[rows[name] for name in names]] = components / components.std(0)
    return table


def batches(text: Sentence, rows: dict[str, int]) -> Iterator[tuple[torch.Tensor, ...]]:
    """Stretches of the text: the features of its distinct words, its tokens, and their tags."""
    numbers = {"\n": 0}
    tokens = torch.tensor([numbers.setdefault(word, len(numbers)) for word in text.words])
    tags = torch.tensor(text.tags)
    table = torch.tensor([[rows.get(name, 0) for name in features_of(word)] for word in numbers])
    # Hiding rare words teaches the network to read affixes and context.
    own_forms = table[:, 0]
    hidden = 0.02 + 5 / (6 + torch.bincount(own_forms[tokens], minlength=len(rows))[own_forms])
    for start in range(0, len(tokens) - BATCH, BATCH):
        words, places = tokens[start : start + BATCH].unique(return_inverse=True)
        shown = table[words]
        shown[:, 0] *= torch.rand(len(words)) > hidden[words]
        shown[:, 1:7] *= torch.rand(len(words), 6) > 0.1
        yield shown, places, tags[start : start + BATCH]


def train(mixture: Mixture, words: Counter[str], teacher: Teacher, size: int) -> TaggerWeights:
    """`words` counts the real text, in which no sentence is repeated or rewritten."""
    counts = count_features(words + Counter(running_text(draw(mixture)).words))
    names = ["", *(name for name, _ in counts.most_common(size))]
    rows = {name: row for row, name in enumerate(names)}
    network = TaggerNetwork(pretrained_vectors(teacher, rows, words))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    for epoch in range(EPOCHS):
        text = running_text(draw(mixture))
        total, steps = 0.0, len(text.words) // BATCH
        for step, (shown, tokens, tags) in enumerate(batches(text, rows)):
            remaining = 1 - (epoch + step / steps) / EPOCHS
            loss = torch.nn.functional.cross_entropy(network(shown, tokens), tags)
            loss.backward()
            network.table.step(0.04 * remaining)
            optimiser.param_groups[0]["lr"] = 0.006 * remaining
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {epoch}, loss {total / steps:.4f}", flush=True)
    tagger: TaggerWeights = network.export(rows, known_words(words))
    return tagger


def main(language: str, data: Path, work: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    gc.disable()  # It would walk millions of sentences, which hold no cycles.
    recipe = LANGUAGES[language]
    gold = treebanks.read(data, recipe.train, language)
    headlines, sample, doubtful, sure = (
        treebanks.load(work / f"{name}-{language}.jsonl")
        for name in ("headlines-train", "sample", "doubtful", "sure")
    )
    taught = sample + doubtful
    real = gold + headlines + taught + sure
    writer = HeadlineWriter(language, real, treebanks.verb_lemmas(data, recipe.train))
    mixture: Mixture = [
        (gold, 2),
        (headlines, 4),
        (taught, 1),
        (sure, 0.1),
        (writer.headlines(), 0.15),
        (writer.short_sentences(recipe.short_sentences), 0.07),
        (writer.headings(), 0.2),
    ]
    words = Counter(word for sentence in real for word in sentence.words)
    tokenizer = {"@tokenizers": TOKENIZER, "language": language}
    # "xx" has no language data to import. French's takes seconds, and nothing here uses it.
    nlp = spacy.blank("xx", config={"nlp": {"tokenizer": tokenizer}})
    weights = train(mixture, words, Teacher(recipe.teacher), recipe.features)
    text = [word for each in texts.sentences(data, language) for word in each.words]
    nlp.add_pipe(TAGGER).weights = with_shortcut(weights, language, text)  # type: ignore[attr-defined]
    nlp.meta.update(name=f"topicrank_{language}", version=VERSION, license="See MODEL_CARD.md")
    nlp.to_disk(MODELS / language, exclude=["vocab"])


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
