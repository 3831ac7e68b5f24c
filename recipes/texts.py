"""The plain text that the teacher tags: the corpora's titles, and the sentences below them."""

import gzip
import json
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from recipes.languages import LANGUAGES
from recipes.treebanks import Sentence
from topicrank.text.tokenizer import tokenize

Part = Literal["train", "validation", "dev"]
"""A tenth of each training split is kept for validation. `dev` is held out, for reporting."""

_LONGEST = 60
_BOUNDARY = re.compile(
    r"\n+|(?:(?<=[a-zà-ÿß)][.?!])|(?<=[.?!][”“\"»]))(?<!\b[A-Z]r\.) +(?=[“„\"«¿¡']?[A-ZÀ-Ý])"
)


def records(data: Path, source: str, split: str = "train") -> list[dict[str, Any]]:
    """Those of a corpus's split, or of a file of prose, which has only a training split."""
    files = [data / "corpora" / source / f"{split}.jsonl.gz"]
    files += data.glob(f"prose/{source}.*") if split == "train" else []
    for file in filter(Path.exists, files):
        lines = gzip.decompress(file.read_bytes()).decode().strip().split("\n")
        return [json.loads(line) if ".jsonl" in file.name else {"text": line} for line in lines]
    if split == "train":
        raise FileNotFoundError(f"{data} has no corpus and no prose named {source}.")
    return []


def headlines(data: Path, language: str, part: Part) -> list[Sentence]:
    texts = (text for each in LANGUAGES[language].headlined for text in _texts(data, each, part))
    return list(_tokenised(dict.fromkeys(text.partition("\n")[0] for text in texts), language))


def sentences(data: Path, language: str) -> list[Sentence]:
    """A shuffled sample of every source's sentences and headings, without the `headlines`."""
    sample = []
    for source, budget in LANGUAGES[language].texts.items():
        texts = _texts(data, source, "train")
        if source in LANGUAGES[language].headlined:
            texts = [text.partition("\n")[2] for text in texts]
        pieces = list(dict.fromkeys(_BOUNDARY.split("\n".join(texts))))
        random.Random(0).shuffle(pieces)
        for sentence in _tokenised(pieces, language):
            sample.append(sentence)
            if (budget := budget - len(sentence.words)) < 0:
                break
    random.Random(0).shuffle(sample)
    return sample


def _texts(data: Path, source: str, part: Part) -> list[str]:
    texts = [each["text"] for each in records(data, source, "dev" if part == "dev" else "train")]
    if part != "dev":
        texts = [text for at, text in enumerate(texts) if (at % 10 == 0) == (part == "validation")]
    return [unicodedata.normalize("NFKC", text) for text in texts]


def _tokenised(pieces: Iterable[str], language: str) -> Iterator[Sentence]:
    """The pieces that are prose, without tags."""
    for piece in pieces:
        words = list(tokenize(piece, language))
        if 0 < len(words) <= _LONGEST and sum(map(str.isalpha, piece)) > 0.6 * len(piece):
            yield Sentence(words, [])
