"""Universal Dependencies sentences, retokenised as the service tokenises them."""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from topicrank.text.pos import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.text.tokenizer import token_spans

TRAIN = {
    "en": ["en_ewt-ud-train", "en_pud-ud-test"],
    "fr": [
        "fr_sequoia-ud-train",
        "fr_gsd-ud-dev",
        "fr_pud-ud-test",
        "fr_fqb-ud-test",
        "fr_rhapsodie-ud-train",
    ],
}
DEV = {"en": ["en_ewt-ud-dev"], "fr": ["fr_sequoia-ud-dev"]}
HELD_OUT = {"en": ["en_ewt-ud-test"], "fr": ["fr_gsd-ud-test", "fr_sequoia-ud-test"]}


@dataclass(frozen=True, slots=True)
class Sentence:
    words: list[str]
    tags: list[int]

    def __getitem__(self, part: slice) -> "Sentence":
        return Sentence(self.words[part], self.tags[part])

    def __add__(self, other: "Sentence") -> "Sentence":
        return Sentence(self.words + other.words, self.tags + other.tags)

    def capitalised(self) -> "Sentence":
        first, *rest = self.words
        return Sentence([first[0].upper() + first[1:], *rest], self.tags)


@dataclass(frozen=True)
class Annotated:
    """A sentence as the treebank tokenises it: a tag for each character span."""

    text: str
    spans: list[tuple[int, int, Tag]]


def _content(data: Path, name: str) -> str:
    return gzip.decompress((data / "treebanks" / f"{name}.conllu.gz").read_bytes()).decode()


def read_annotated(data: Path, name: str) -> Iterator[Annotated]:
    for block in _content(data, name).strip().split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
        rows = [row for row in rows if "." not in row[0]]
        text, spans = "", []
        while rows:
            surface = rows.pop(0)
            parts = [surface]
            if "-" in surface[0]:  # A contraction, followed by its words.
                first, last = map(int, surface[0].split("-"))
                parts, rows = rows[: last - first + 1], rows[last - first + 1 :]
            if "".join(part[1] for part in parts) != surface[1]:  # "du" is not "de" + "le".
                parts = [[parts[0][0], surface[1], *parts[0][2:]]]
            for part in parts:
                tag = Tag.from_universal(part[3], part[5])
                spans.append((len(text), len(text) + len(part[1]), tag))
                text += part[1]
            text += "" if "SpaceAfter=No" in surface[9] else " "
        yield Annotated(text, spans)


def retokenise(sentence: Annotated, language: str) -> Sentence:
    """Carry tags over to our tokens, which may each cover several of the treebank's."""
    words, covered = list[str](), list[list[Tag]]()
    for start, end in token_spans(sentence.text, language):
        word = sentence.text[start:end]
        tags = [tag for left, right, tag in sentence.spans if left < end and right > start]
        lexical: list[Tag] = [tag for tag in tags if tag is not Tag.PUNCT]
        words.append(word)
        covered.append(lexical if lexical and any(map(str.isalnum, word)) else [Tag.PUNCT])
    following = [tags[-1] for tags in covered[1:]] + [Tag.PUNCT]
    return Sentence(words, [int(_merge(*pair)) for pair in zip(covered, following, strict=True)])


def _merge(tags: list[Tag], following: Tag) -> Tag:
    """The tag of a compound such as "e-mail", "range-based" or "COVID-19"."""
    if len(tags) == 1 or tags[-1] <= LAST_NOMINAL:
        return tags[-1]
    if tags[-1] is Tag.PARTICIPLE or (following <= LAST_NOMINAL and tags[0] > LAST_NOUN):
        return Tag.NUM if set(tags) == {Tag.NUM} else Tag.ADJ
    return tags[-1] if tags[-1] is Tag.VERB else tags[0]


def read(data: Path, names: list[str], language: str) -> list[Sentence]:
    sentences = (retokenise(s, language) for name in names for s in read_annotated(data, name))
    return [sentence for sentence in sentences if sentence.words]


def verb_lemmas(data: Path, names: list[str]) -> dict[str, str]:
    """The commonest lemma of each verb form."""
    rows = (line.split("\t") for name in names for line in _content(data, name).split("\n"))
    pairs = Counter((row[1].lower(), row[2].lower()) for row in rows if row[3:4] == ["VERB"])
    return dict(pair for pair, _ in reversed(pairs.most_common()))


def save(sentences: Iterable[Sentence], file: Path) -> None:
    lines = (json.dumps([sentence.words, sentence.tags]) + "\n" for sentence in sentences)
    file.write_text("".join(lines))


def load(file: Path) -> list[Sentence]:
    return [Sentence(*json.loads(line)) for line in file.read_text().splitlines()]
