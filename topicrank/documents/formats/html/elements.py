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
_BREAKS = re.compile(f"[{PARAGRAPH}{LINE}][ {PARAGRAPH}{LINE}]*")


def text_of(root: LexborNode) -> str:
    """The text of an element, with a blank line between blocks."""
    root = root.clone()
    for node in root.css("br"):
        node.insert_before(LINE)
    for node in root.css(BLOCKS):
        node.insert_before(PARAGRAPH)
        node.insert_after(PARAGRAPH)
    return folded(root.text())


def folded(text: str) -> str:
    """Fold white space as a browser does, and write out the stand-ins for breaks."""
    text = normalize("NFC", " ".join(text.replace(_SOFT_HYPHEN, "").split()))
    if LINE not in text and PARAGRAPH not in text:
        return text
    text = text.replace(f" {PARAGRAPH}", PARAGRAPH).replace(f" {LINE}", LINE)  # Quicker than " ?".
    return _BREAKS.sub(lambda breaks: "\n" if breaks[0].strip() == LINE else "\n\n", text).strip()


def length(node: LexborNode) -> int:
    return len(node.text(strip=True))


def link_length(node: LexborNode) -> int:
    return sum(map(length, node.css("a[href]")))


def remove(nodes: list[LexborNode]) -> None:
    # Innermost first, so that no node is touched after its ancestor has gone.
    for node in reversed(nodes):
        if node.tag not in ("html", "body") and node.parent:
            node.replace_with(PARAGRAPH if node.tag in ("pre", "nav", "aside") else " ")
