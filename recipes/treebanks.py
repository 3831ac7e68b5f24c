"""Universal Dependencies sentences, retokenised as the service tokenises them."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from topicrank.text import kinds
from topicrank.text.pos import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.text.tokenizer import token_spans

UNKNOWN = -100
"""A label that teaches nothing. PyTorch's losses skip it."""
ENTITY_KINDS = {"PER": kinds.PERSON, "ORG": kinds.ORGANISATION, "LOC": kinds.PLACE}


@dataclass(frozen=True, slots=True)
class Sentence:
    words: list[str]
    tags: list[int]
    kinds: list[int] = field(default_factory=list)
    """Where they are known: by word, the kind of name that it is in."""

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
    words: list[tuple[str, int]]
    """Its words with contractions undone, each with where it starts in the text."""


def _content(data: Path, name: str, pattern: str = "treebanks/{}.conllu.gz") -> str:
    return gzip.decompress((data / pattern.format(name)).read_bytes()).decode()


def _rows(block: str) -> list[list[str]]:
    rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
    return [row for row in rows if "." not in row[0]]


def read_annotated(data: Path, name: str) -> Iterator[Annotated]:
    for block in _content(data, name).strip().split("\n\n"):
        rows, text, spans, words = _rows(block), "", [], []
        while rows:
            surface = rows.pop(0)
            parts = [surface]
            if "-" in surface[0]:  # A contraction, followed by its words.
                first, last = map(int, surface[0].split("-"))
                parts, rows = rows[: last - first + 1], rows[last - first + 1 :]
            words += [(part[1], len(text)) for part in parts]
            if "".join(part[1] for part in parts) != surface[1]:  # "du" is not "de" + "le".
                parts = [[parts[0][0], surface[1], *parts[0][2:]]]
            for part in parts:
                tag = Tag.from_universal(part[3], part[5])
                spans.append((len(text), len(text) + len(part[1]), tag))
                text += part[1]
            text += "" if "SpaceAfter=No" in surface[9] else " "
        yield Annotated(text, spans, words)


def retokenise(sentence: Annotated, language: str) -> Sentence:
    """Carry tags over to our tokens, which may each cover several of the treebank's."""
    words, covered = list[str](), list[list[Tag]]()
    for start, end in token_spans(sentence.text, language):
        word = sentence.text[start:end]
        tags = [tag for left, right, tag in sentence.spans if left < end and right > start]
        lexical: list[Tag] = [tag for tag in tags if tag is not Tag.PUNCT]
        words.append(word)
        if word.isalpha():  # A verb and its pronouns: "hacerlo".
            lexical = lexical[:1]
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


Name = tuple[int, int, int]
"""Where a name starts and ends in a text, and its kind."""


def read_names(data: Path, name: str) -> Iterator[list[tuple[Annotated, list[Name]]]]:
    """The documents of a file of labelled names, as the treebank of the same name writes them.

    A sentence that the treebank has since corrected is left out.
    """
    written = {tuple(word for word, _ in each.words): each for each in read_annotated(data, name)}
    for document in _content(data, name, "entities/{}.iob2.gz").split("# newdoc")[1:]:
        labelled = []
        for rows in map(_rows, ("#" + document).strip().split("\n\n")):
            if sentence := written.get(tuple(row[1] for row in rows)):
                labelled.append((sentence, _names(sentence, [row[2] for row in rows])))
        yield labelled


def named_documents(data: Path, name: str) -> Iterator[tuple[str, dict[tuple[int, int], int]]]:
    """Each one's text, and the kinds of its names by their offsets."""
    for document in filter(None, read_names(data, name)):
        text, found = "", dict[tuple[int, int], int]()
        for sentence, names in document:
            found |= {(len(text) + start, len(text) + end): kind for start, end, kind in names}
            text += _as_paragraph(sentence.text)
        yield text, found


def documents(data: Path, name: str) -> Iterator[str]:
    """The texts of a treebank that says where its documents begin."""
    for document in _content(data, name).split("# newdoc")[1:]:
        yield "".join(map(_as_paragraph, re.findall("^# text = (.*)", document, re.MULTILINE)))


def _as_paragraph(sentence: str) -> str:
    return sentence.rstrip() + "\n\n"


def _names(sentence: Annotated, labels: list[str]) -> list[Name]:
    ends = {start: end for start, end, _ in sentence.spans}
    names: list[Name] = []
    for (_, start), label in zip(sentence.words, labels, strict=True):
        if label != "O":
            first = names.pop()[0] if label[0] == "I" and names else start
            names.append((first, ends[start], ENTITY_KINDS[label[2:]]))
    return names


def read_with_kinds(data: Path, names: list[str], language: str) -> list[Sentence]:
    """Only people, organisations and places are labelled. Other proper nouns are other names."""
    sentences = []
    for annotated, labelled in chain(*(each for name in names for each in read_names(data, name))):
        sentence = retokenise(annotated, language)
        for (at, _), tag in zip(token_spans(annotated.text, language), sentence.tags, strict=True):
            unlabelled = kinds.NAME if tag == Tag.PROPN else kinds.TERM
            found = (kind for start, end, kind in labelled if start <= at < end)
            sentence.kinds.append(next(found, unlabelled))
        sentences.append(sentence)
    return sentences


def verb_lemmas(data: Path, names: list[str]) -> dict[str, str]:
    """The commonest lemma of each verb form."""
    rows = (line.split("\t") for name in names for line in _content(data, name).split("\n"))
    pairs = Counter((row[1].lower(), row[2].lower()) for row in rows if row[3:4] == ["VERB"])
    return dict(pair for pair, _ in reversed(pairs.most_common()))


def save(sentences: Iterable[Sentence], file: Path) -> None:
    lines = (json.dumps([each.words, each.tags, each.kinds]) + "\n" for each in sentences)
    file.write_text("".join(lines))


def load(file: Path) -> list[Sentence]:
    return [Sentence(*json.loads(line)) for line in file.read_text().splitlines()]
