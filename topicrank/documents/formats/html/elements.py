"""The text of an element, its length, and its removal."""

import re
from unicodedata import normalize

from selectolax.lexbor import LexborNode

BLOCK_TAGS = frozenset(
    """p div h1 h2 h3 h4 h5 h6 li dt dd ul ol dl td th tr caption table blockquote section article
    header main figure figcaption address hr form fieldset legend label details summary center pre
    nav aside footer noscript""".split()
)
BLOCKS = ", ".join(sorted(BLOCK_TAGS))
_SOFT_HYPHEN = "\xad"
# Stand-ins for the breaks that survive the folding of white space.
PARAGRAPH, LINE = "\ufdd0", "\ufdd1"
_BLANK_LINES = re.compile(rf"{LINE}(?:\s*+{LINE})+")


def text_of(root: LexborNode) -> str:
    """The text of an element, with a blank line between blocks."""
    root = root.clone()
    for node in list(root.traverse()):
        if (tag := node.tag) in BLOCK_TAGS:
            node.insert_before(PARAGRAPH)
            node.insert_after(PARAGRAPH)
        elif tag == "br":
            node.insert_before(LINE)
    return folded(root.text())


def folded(text: str) -> str:
    """Fold white space as a browser does, and write out the stand-ins for breaks."""
    text = _BLANK_LINES.sub(PARAGRAPH, text.replace(_SOFT_HYPHEN, ""))
    paragraphs = filter(None, map(str.strip, text.split(PARAGRAPH)))
    return "\n\n".join(filter(None, map(_folded_paragraph, paragraphs)))


def _folded_paragraph(text: str) -> str:
    if "  " in text or not text.isprintable():  # Most have nothing to fold.
        text = "\n".join([" ".join(line.split()) for line in text.split(LINE)]).strip()
    return normalize("NFC", text)


def length(node: LexborNode) -> int:
    return len(node.text(strip=True))


def link_length(node: LexborNode) -> int:
    return sum(map(length, node.css("a[href]")))


def remove(nodes: list[LexborNode]) -> None:
    # Innermost first, so that no node is touched after its ancestor has gone.
    for node in reversed(nodes):
        if node.tag not in ("html", "body") and node.parent:
            node.replace_with(PARAGRAPH if node.tag in ("pre", "nav", "aside") else " ")
