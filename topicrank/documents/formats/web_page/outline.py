"""A page as a list of text blocks, in which each element is a range with a known end."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from selectolax.lexbor import LexborNode

from topicrank.documents.formats.html.elements import BLOCK_TAGS, LINE, folded
from topicrank.documents.formats.reading import Reading
from topicrank.documents.formats.web_page.wording import site_wording
from topicrank.languages.wording import PageWords, words_in

_SENTENCE_END = re.compile(r"[\w%][)\"'”’»“ ]{0,2}(?:[.!?…][)\"'”’»“]{0,2}(?:\[|$|(?<!\d\.)\s)|。)")
_CLOSING_MARKS = ")\"'”’»“ "
_SHORTEST_SENTENCE, _LONGEST_LABEL = 30, 150  # characters
_ADDRESS = re.compile(r"https?://\S+")
_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_ITEMS = frozenset("li dt dd th td".split())
_FIRST_CLASS = re.compile(r"[^\s\d]*")  # Without its number: "post-41" is like "post-42".
# These are blocks even if their tags are inline.
_SET_APART = "[class*=caption i], :is([class*=credit i], [class*=rating i]):not(p *)"
# So are these, in a line such as "10:05, by Ada Quennel".
_WRITER = ":is(span, a, b, strong, cite):is([class*=author i], [class*=byline], [class*=username])"
_LONGEST_BYLINE = 80  # characters


@dataclass(slots=True, eq=False)
class Part:
    """An element, which holds the blocks from `start` up to `end`."""

    node: LexborNode
    tag: str
    parent: "Part | None"
    path: int
    """The same for parts that are marked up alike all the way from the body, as posts are."""
    style: str
    """Its first class."""
    start: int
    end: int = 0

    def holds(self, block: "Block") -> bool:
        return self.start <= block.at < self.end

    def lineage(self) -> Iterator["Part"]:
        """This part, its parent, and so on up to the body."""
        part: Part | None = self
        while part:
            yield part
            part = part.parent


@dataclass(slots=True, eq=False)
class Block:
    at: int
    text: str
    part: Part
    linked: int
    """How many of its characters are in links to other pages, or are their addresses."""
    is_prose: bool = False
    """Whether it is sentences, and not a label, a date or a link."""

    def __post_init__(self) -> None:
        unlinked = len(self.text) - self.linked
        self.is_prose = unlinked > _LONGEST_LABEL or (
            unlinked >= _SHORTEST_SENTENCE and bool(_SENTENCE_END.search(self.text))
        )

    @property
    def is_heading(self) -> bool:
        return self.part.tag in _HEADINGS

    @property
    def is_link(self) -> bool:
        return self.linked > len(self.text) / 2

    @property
    def is_statement(self) -> bool:
        """Whether it ends as a sentence does, however short it is."""
        return self.text.rstrip(_CLOSING_MARKS).endswith((".", "!", "?"))

    @property
    def is_item(self) -> bool:
        """Whether it is an entry of a list or a table, other than a menu's."""
        return self.part.tag in _ITEMS and not self.is_link


class Outline:
    def __init__(self, body: LexborNode, reading: Reading) -> None:
        self.body = Part(body, "body", None, path=0, style="", start=0)
        self.blocks: list[Block] = []
        self.parts: list[Part] = []
        """The elements that hold text, each after those inside it."""
        self._read()
        self._unlink_items_of_plain_lists()
        prose = [block for block in self.blocks if block.is_prose] or self.blocks
        declared = body.parent.attrs.get("lang") if body.parent else None
        self.language = reading.language_of(" ".join(b.text for b in prose), declared or "")
        self.wording = site_wording(words_in(self.language, PageWords))

    def blocks_in(self, parts: list[Part]) -> set[Block]:
        """The blocks of some parts, which are in the outline's order."""
        blocks: set[Block] = set()
        for part in reversed(parts):
            if self.blocks[part.start] not in blocks:  # Or else it is inside an earlier part.
                blocks.update(self.blocks[part.start : part.end])
        return blocks

    def _read(self) -> None:
        part = self.body
        set_apart = {node.mem_id for node in (*part.node.css(_SET_APART), *_bylines(part.node))}
        paths: dict[tuple[int, str, str], int] = {}
        pieces: list[tuple[str, bool]] = []
        # Not recursive, since elements may be nested deeper than Python's calls.
        open_elements = [(part.node.iter(include_text=True), True, False)]
        while open_elements:
            children, is_block, in_link = open_elements[-1]
            node = next(children, None)
            if node is None:
                open_elements.pop()
                if is_block:
                    self._end_block(pieces, part)
                    part.end = len(self.blocks)
                    if part.end > part.start:
                        self.parts.append(part)
                    part = part.parent or part
            elif (tag := node.tag or "") == "-text":
                if (text := node.text_content or "").strip() or pieces:
                    pieces.append((text, in_link))
            elif tag == "br":
                pieces.append((LINE, False))
            elif tag in BLOCK_TAGS or node.mem_id in set_apart:
                self._end_block(pieces, part)
                style = _FIRST_CLASS.findall(node.attrs.get("class") or "")[0]
                path = paths.setdefault((part.path, tag, style), len(paths) + 1)
                part = Part(node, tag, part, path, style, len(self.blocks))
                open_elements.append((node.iter(include_text=True), True, in_link))
            else:
                is_link = tag == "a" and _leads_away(node.attrs.get("href") or "#", part)
                open_elements.append((node.iter(include_text=True), False, in_link or is_link))

    def _end_block(self, pieces: list[tuple[str, bool]], part: Part) -> None:
        """Turn the pieces of text so far, each linked or not, into blocks."""
        if pieces and (text := folded("".join(piece for piece, _ in pieces))):
            linked = len(folded(" ".join(piece for piece, in_link in pieces if in_link)))
            if text.startswith("http"):
                linked = max(linked, sum(map(len, _ADDRESS.findall(text))))
            for paragraph in text.split("\n\n"):
                share = linked * len(paragraph) // len(text)
                self.blocks.append(Block(len(self.blocks), paragraph, part, share))
        pieces.clear()

    def _unlink_items_of_plain_lists(self) -> None:
        """An item that is only a link is like the others, unless its list is mostly links."""
        lists = defaultdict[Part | None, list[Block]](list)
        for part in self.parts:
            if part.tag == "li" and part.end - part.start == 1:
                lists[part.parent].append(self.blocks[part.start])
        for items in lists.values():
            links = [item for item in items if item.is_link]
            if len(links) <= len(items) / 2:
                for item in links:
                    item.linked = 0


def _bylines(body: LexborNode) -> Iterator[LexborNode]:
    """Writers' names that sign a text. One in a sentence, a heading or a list of books does not."""
    signs: dict[int, bool] = {}
    for name in body.css(_WRITER):
        line = name
        while line.tag not in BLOCK_TAGS and line.parent:
            line = line.parent
        if line.mem_id not in signs:
            signs[line.mem_id] = _is_a_byline(line)
        if signs[line.mem_id]:
            yield name


def _is_a_byline(line: LexborNode) -> bool:
    children = list(line.iter(include_text=True))
    inline = [child for child in children if child.tag not in BLOCK_TAGS]
    if line.tag in _HEADINGS or (line.tag in _ITEMS and len(inline) == len(children)):
        return False
    text = folded("".join(child.text() for child in inline))
    return len(text) <= _LONGEST_BYLINE and not text.endswith((".", "!", "?"))


def _leads_away(address: str, part: Part) -> bool:
    """A heading often links to itself, by its page's whole address."""
    return not (address.startswith("#") or ("#" in address and part.tag in _HEADINGS))


class Amount:
    """How many characters of some chosen blocks each part of a page holds."""

    def __init__(self, outline: Outline, chosen: Iterable[Block]) -> None:
        lengths = [0] * len(outline.blocks)
        for block in chosen:
            lengths[block.at] = len(block.text)
        self._before = list(accumulate(lengths, initial=0))
        self.total = self._before[-1]

    def before(self, part: Part) -> int:
        return self._before[part.start]

    def within(self, part: Part) -> int:
        return self._before[part.end] - self._before[part.start]


def length_of(blocks: Iterable[Block]) -> int:
    return sum(len(block.text) for block in blocks)


def length_by_path(blocks: Iterable[Block]) -> Counter[int]:
    lengths = Counter[int]()
    for block in blocks:
        lengths[block.part.path] += len(block.text)
    return lengths


def longest_passage(blocks: list[Block]) -> list[Block]:
    """The blocks that are marked up alike and together have the most text."""
    longest = dict(length_by_path(blocks).most_common(1))
    return [block for block in blocks if block.part.path in longest]
