"""The prose of HTML and Markdown."""

import re
from collections import Counter

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from topicrank.errors import TooLarge

DEEPEST = 2000
"""Elements left open at once. Parsing HTML is quadratic in them."""

_NOT_PROSE = """
head, script, style, noscript, template, pre, nav, footer, aside, menu, svg, math, canvas, iframe,
object, video, audio, select, textarea, button, dialog, rt, [hidden], [aria-hidden=true],
[role=navigation], [role=contentinfo], [role=search],
[style*="display:none"], [style*="display: none"]
"""
_BLOCKS = """
p, div, h1, h2, h3, h4, h5, h6, li, dt, dd, ul, ol, dl, td, th, tr, caption, table, blockquote,
section, article, header, main, figure, figcaption, address, hr, form, fieldset, legend, label,
details, summary, center
"""
# Stand-ins for the breaks that survive the folding of white space.
_PARAGRAPH, _LINE = "\ufdd0", "\ufdd1"
_BREAKS = re.compile(f" ?[{_PARAGRAPH}{_LINE}][ {_PARAGRAPH}{_LINE}]*")
_NOTE_MARK = re.compile(r"[\d\s,\[\]*†–-]+|\[.{1,20}\]")
_TAG = re.compile(r"<(/?)([a-z][\w:-]*+)[^<>]*(?<!/)>")
_NEVER_CLOSED = frozenset(
    """area base br col embed hr img input link meta source track wbr
    dd dt li option p td th tr""".split()
)
_FRONT_MATTER = re.compile(r"\A\ufeff?---\r?\n\w+:.{0,5000}?\n---\r?\n", re.DOTALL)
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def html_text(html: str) -> str:
    _check_depth(html)
    page = LexborHTMLParser(html)
    title = page.css_first("head > title")
    heading = title.text() + _PARAGRAPH if title and not page.css_first("h1") else ""
    # Innermost first, so that no node is touched after its ancestor has gone.
    for node in reversed(page.css(_NOT_PROSE)):
        if node.tag not in ("html", "body") and node.parent:
            node.replace_with(_PARAGRAPH if node.tag in ("pre", "nav", "aside") else " ")
    for node in reversed(page.css("code, kbd, samp, sup, br")):
        if node.tag == "br":
            node.replace_with(_LINE)
        elif node.tag != "sup":
            node.replace_with("…")
        elif _NOTE_MARK.fullmatch(mark := node.text()):
            node.replace_with(mark if mark.startswith("[") else f"[{mark}]")
    for node in page.css(_BLOCKS):
        node.insert_before(_PARAGRAPH)
        node.insert_after(_PARAGRAPH)
    text = " ".join((heading + (page.body.text() if page.body else "")).split())
    return _BREAKS.sub(lambda breaks: "\n" if breaks[0].strip() == _LINE else "\n\n", text).strip()


def _check_depth(html: str) -> None:
    open_elements, depth = Counter[str](), 0
    for closes, name in _TAG.findall(html.lower()):
        if name not in _NEVER_CLOSED and (open_elements[name] or not closes):
            step = -1 if closes else 1
            open_elements[name] += step
            if (depth := depth + step) > DEEPEST:
                raise TooLarge(
                    f"The HTML leaves over {DEEPEST:,} elements open at once."
                    " Send its text instead."
                )


def markdown_text(markdown: str) -> str:
    return html_text(_MARKDOWN.render(_FRONT_MATTER.sub("", markdown).removeprefix("\ufeff")))
