"""Fine-tune a transformer on the treebanks, and let it tag plain text for the student.

python -m training.teacher LANGUAGE DATA WORK
"""

import gzip
import json
import random
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, BatchEncoding

from topicrank.text.tags import LAST_NOMINAL, Tag
from topicrank.text.tokenizer import tokenize
from training import treebanks
from training.treebanks import Sentence

# Parts of speech are settled in an encoder's lower layers, so the upper ones are cut off.
ENCODERS = {"en": "FacebookAI/roberta-base", "fr": "FacebookAI/xlm-roberta-base"}
LAYERS = 6
EPOCHS = {"en": 1, "fr": 2}
# Tokens to take from each source. Training splits only.
SOURCES = {
    "en": {
        "prose/en-wikinews.txt.gz": 250_000,
        "prose/en-onestop-news.txt.gz": 180_000,
        "prose/en-ntrex-news.txt.gz": 50_000,
        "corpora/kpcrowd/train.jsonl.gz": 220_000,
        "corpora/inspec/train.jsonl.gz": 160_000,
        "corpora/semeval2010/train.jsonl.gz": 300_000,
        "corpora/krapivin/train.jsonl.gz": 200_000,
        "corpora/pubmed/train.jsonl.gz": 240_000,
        "corpora/papyrus-en/train.jsonl.gz": 600_000,
    },
    "fr": {
        "prose/fr-wikinews.txt.gz": 350_000,
        "prose/fr-ntrex-news.txt.gz": 60_000,
        "corpora/termith-fr/train.jsonl.gz": 100_000,
        "corpora/deft2012/train.jsonl.gz": 450_000,
        "corpora/papyrus-fr/train.jsonl.gz": 550_000,
    },
}


class Teacher:
    def __init__(self, language: str) -> None:
        name = ENCODERS[language]
        self.pieces = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        self.model = AutoModelForTokenClassification.from_pretrained(
            name,
            num_labels=len(Tag),
            num_hidden_layers=LAYERS,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.model.base_model.embeddings.requires_grad_(False)

    def _encode(self, sentences: list[Sentence], **options: object) -> BatchEncoding:
        words = [[word.replace("’", "'")[:30] for word in s.words] for s in sentences]
        return self.pieces(words, is_split_into_words=True, **options)

    def _batches(self, sentences: list[Sentence], pieces: int) -> list[list[Sentence]]:
        """Shuffled batches of sentences of like length."""
        sizes = [len(ids) + random.random() for ids in self._encode(sentences)["input_ids"]]
        batches: list[list[Sentence]] = [[]]
        for size, sentence in sorted(zip(sizes, sentences, strict=True), key=lambda pair: pair[0]):
            if len(batches[-1]) * size > pieces:
                batches.append([])
            batches[-1].append(sentence)
        random.shuffle(batches)
        return batches

    def _logits(self, batch: list[Sentence]) -> torch.Tensor:
        """One row for each word of the batch, read at the word's first piece."""
        encoded = self._encode(batch, padding=True, return_tensors="pt")
        rows, columns = [], []
        for row, sentence in enumerate(batch):
            first = {word: at for at, word in reversed(list(enumerate(encoded.word_ids(row))))}
            rows += [row] * len(sentence.words)
            columns += [first.get(index, 0) for index in range(len(sentence.words))]
        logits: torch.Tensor = self.model(**encoded).logits[rows, columns]
        return logits.float()

    def fit(self, sentences: list[Sentence], epochs: int) -> None:
        batches = [b for _ in range(epochs) for b in self._batches(_with_titles(sentences), 600)]
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimiser = torch.optim.AdamW(weights, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, 1.2e-4, len(batches), pct_start=0.08, anneal_strategy="linear"
        )
        self.model.train()
        for step, batch in enumerate(batches):
            with torch.autocast("cpu", torch.bfloat16):
                logits = self._logits(batch)
            gold = torch.tensor([tag for sentence in batch for tag in sentence.tags])
            loss = torch.nn.functional.cross_entropy(logits, gold)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                print(f"step {step}/{len(batches)}, loss {loss.item():.3f}", flush=True)
        self.model.eval()

    def quantise(self) -> None:
        """Eight-bit weights tag about twice as fast."""
        linear = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        torch.ao.quantization.quantize_dynamic(self.model, linear, inplace=True)

    def accuracy(self, sentences: list[Sentence]) -> float:
        """How often it tells nouns and adjectives from the rest."""
        both = [pair for s, tags in self.tag(sentences) for pair in zip(s.tags, tags, strict=True)]
        return sum((a <= LAST_NOMINAL) == (b <= LAST_NOMINAL) for a, b in both) / len(both)

    @torch.inference_mode()
    def tag(self, sentences: list[Sentence]) -> Iterator[tuple[Sentence, list[int]]]:
        for batch in self._batches(sentences, 400):
            tags = iter(self._logits(batch).argmax(1).tolist())
            yield from ((sentence, [next(tags) for _ in sentence.words]) for sentence in batch)


def _with_titles(sentences: list[Sentence]) -> list[Sentence]:
    return [
        Sentence([w[0].upper() + w[1:] if len(w) > 3 else w for w in s.words], s.tags)
        if random.random() < 0.04
        else s
        for s in sentences
    ]


def plain_sentences(path: Path, language: str, budget: int) -> Iterator[Sentence]:
    """A random sample of a file's sentences and headings, of about `budget` tokens."""
    lines = gzip.decompress(path.read_bytes()).decode().split("\n")
    texts = [json.loads(line)["text"] for line in lines if line] if ".jsonl" in path.name else lines
    content = unicodedata.normalize("NFKC", "\n".join(texts))
    pieces = list(dict.fromkeys(re.split(r"\n+|(?<=[a-zé)][.?!]) +(?=[A-ZÉÀ])", content)))
    random.shuffle(pieces)
    for piece in pieces:
        words = [piece[start:end] for start, end in tokenize(piece, language)]
        if 0 < len(words) <= 80 and sum(map(str.isalpha, piece)) > 0.6 * len(piece):
            yield Sentence(words, [])
            if (budget := budget - len(words)) < 0:
                return


def main(language: str, data: Path, work: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    teacher = Teacher(language)
    teacher.fit(treebanks.read(data, treebanks.TRAIN[language], language), EPOCHS[language])
    work.mkdir(parents=True, exist_ok=True)
    torch.save(teacher.model.state_dict(), work / f"teacher-{language}.pt")
    teacher.quantise()
    for name in treebanks.DEV[language] + treebanks.HELD_OUT[language]:
        print(f"{name}: {teacher.accuracy(treebanks.read(data, [name], language)):.2%}", flush=True)
    with (work / f"silver-{language}.jsonl").open("w") as output:
        for source, budget in SOURCES[language].items():
            print("tagging", source, flush=True)
            for sentence, tags in teacher.tag(
                list(plain_sentences(data / source, language, budget))
            ):
                print(json.dumps([sentence.words, tags]), file=output)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
