"""The plain text that the teacher tags: the corpora's titles, and the sentences below them."""

import gzip
import json
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from recipes.treebanks import Sentence
from topicrank.text.tokenizer import tokenize

Part = Literal["train", "validation", "dev"]
"""A tenth of each training split is kept for validation. `dev` is held out, for reporting."""

# The corpora whose titles are headlines or questions.
HEADLINED = {"en": ["usnews", "guardian", "stackexchange"], "fr": ["orange-fr"]}
# The most tokens to take from each source. Training splits only.
SOURCES = {
    "en": {
        "prose/en-wikinews.txt.gz": 250_000,
        "prose/en-onestop-news.txt.gz": 180_000,
        "prose/en-ntrex-news.txt.gz": 50_000,
        "prose/en-bbc-news.jsonl.gz": 800_000,
        "corpora/usnews/train.jsonl.gz": 1_600_000,
        "corpora/guardian/train.jsonl.gz": 2_600_000,
        "corpora/stackexchange/train.jsonl.gz": 700_000,
        "corpora/kpcrowd/train.jsonl.gz": 220_000,
        "corpora/inspec/train.jsonl.gz": 160_000,
        "corpora/semeval2010/train.jsonl.gz": 500_000,
        "corpora/krapivin/train.jsonl.gz": 500_000,
        "corpora/pubmed/train.jsonl.gz": 600_000,
        "corpora/papyrus-en/train.jsonl.gz": 1_400_000,
    },
    "fr": {
        "prose/fr-wikinews.txt.gz": 350_000,
        "prose/fr-ntrex-news.txt.gz": 60_000,
        "corpora/orange-fr/train.jsonl.gz": 2_400_000,
        "corpora/termith-fr/train.jsonl.gz": 100_000,
        "corpora/deft2012/train.jsonl.gz": 700_000,
        "corpora/papyrus-fr/train.jsonl.gz": 1_400_000,
    },
}
_LONGEST = 60
_BOUNDARY = re.compile(r"\n+|(?:(?<=[a-zé)][.?!])|(?<=[.?!][”\"»])) +(?=[“\"«]?[A-ZÉÀ])")


def headlines(data: Path, language: str, part: Part) -> list[Sentence]:
    split = "dev" if part == "dev" else "train"
    files = [data / "corpora" / name / f"{split}.jsonl.gz" for name in HEADLINED[language]]
    titles = (text.partition("\n")[0] for file in files for text in _documents(file, part))
    return list(_tokenised(dict.fromkeys(titles), language))


def sentences(data: Path, language: str) -> list[Sentence]:
    """A shuffled sample of every source's sentences and headings, without the `headlines`."""
    sample = []
    for source, budget in SOURCES[language].items():
        texts = _documents(data / source, "train")
        if Path(source).parent.name in HEADLINED[language]:
            texts = [text.partition("\n")[2] for text in texts]
        pieces = list(dict.fromkeys(_BOUNDARY.split("\n".join(texts))))
        random.Random(0).shuffle(pieces)
        for sentence in _tokenised(pieces, language):
            sample.append(sentence)
            if (budget := budget - len(sentence.words)) < 0:
                break
    random.Random(0).shuffle(sample)
    return sample


def _documents(file: Path, part: Part) -> list[str]:
    lines = gzip.decompress(file.read_bytes()).decode().strip().split("\n")
    texts = [json.loads(line)["text"] for line in lines] if ".jsonl" in file.name else lines
    if part != "dev":
        texts = [text for at, text in enumerate(texts) if (at % 10 == 0) == (part == "validation")]
    return [unicodedata.normalize("NFKC", text) for text in texts]


def _tokenised(pieces: Iterable[str], language: str) -> Iterator[Sentence]:
    """The pieces that are prose, without tags."""
    for piece in pieces:
        words = list(tokenize(piece, language))
        if 0 < len(words) <= _LONGEST and sum(map(str.isalpha, piece)) > 0.6 * len(piece):
            yield Sentence(words, [])
