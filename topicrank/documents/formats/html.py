"""The visible prose of HTML: what is left without scripts, menus, hidden parts and code blocks."""

import re
from collections import Counter
from collections.abc import Iterator
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from topicrank.documents.formats import code
from topicrank.documents.formats.reading import superscript
from topicrank.errors import TooLarge

DEEPEST = 2000
"""Elements left open at once. Parsing HTML is quadratic in them."""
CODE = code.CODE
TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*+)[^<>]*+(?<!/)>")
NEVER_CLOSED = frozenset(
    """area base br col embed hr img input link meta source track wbr
    dd dt li option p td th tr""".split()
)

_NEVER_PROSE = """
script, style, noscript, template, svg, math, canvas, iframe, object, video, audio, select,
textarea, rt, .material-icons, .material-icons-outlined, .material-symbols-outlined
"""
_BESIDE_THE_TEXT = """
nav, footer, aside, menu, button, dialog, [role=navigation], [role=contentinfo], [role=search],
[role=dialog], [role=alertdialog],
:is([hidden], [aria-hidden=true], [style*="display:none"], [style*="display: none"]):not(
    [hidden=until-found], [role=tabpanel])
"""
_BLOCKS = """
p, div, h1, h2, h3, h4, h5, h6, li, dt, dd, ul, ol, dl, td, th, tr, caption, table, blockquote,
section, article, header, main, figure, figcaption, address, hr, form, fieldset, legend, label,
details, summary, center, pre, nav, aside, footer
"""
_INLINE_CODE = ":is(code, kbd, samp, tt)"
# Stand-ins for the breaks that survive the folding of white space.
_PARAGRAPH, _LINE = "\ufdd0", "\ufdd1"
_BREAKS = re.compile(f" ?[{_PARAGRAPH}{_LINE}][ {_PARAGRAPH}{_LINE}]*")
# XHTML may close these at once. An HTML parser would take the rest of the page for their content.
_SELF_CLOSED = re.compile(
    r"<(script|style|title|textarea|iframe|noscript|template|canvas|video|audio|object|select"
    r"|button|SCRIPT)\b[^<>]*+(?<=/)>"
)
_EDITORS_REMARK = re.compile(r"\s*\[[^\]]{0,40}[a-z]{2}[^\]]{0,40}\]\s*")  # "[citation needed]"
_LABEL_CLASS = re.compile(r"(?i)tag|badge|chip|pill|label|categor|keyword|topic")
_MARKED_AS_CODE = "code, [class*=lang], [class*=highlight], [class*=brush]"


def html_text(html: str) -> str:
    page = parse(html)
    title = page.css_first("head > title")
    heading = " ".join(title.text().split()) if title and not page.css_first("h1") else ""
    return f"{heading}\n\n{text_of(visible_body(page))}".strip()


def parse(html: str) -> LexborHTMLParser:
    if html.count("<") > DEEPEST:
        _check_depth(html)
    return LexborHTMLParser(_SELF_CLOSED.sub(r"<\1></\1>", html))


def visible_body(page: LexborHTMLParser) -> LexborNode:
    """Strip a page down to its prose, and part the words that only its style sheet parts."""
    body = page.body or page.create_node("body")
    remove(body.css(_NEVER_PROSE))
    _remove_what_is_beside_the_text(body)
    _remove_code_blocks(body)
    _read_inline_code(body)
    for node in body.css("sup:not(sup sup)"):
        if _EDITORS_REMARK.fullmatch(raised := node.text()):
            node.replace_with("[†]")
        elif (written := superscript(node.prev.text() if node.prev else "", raised)) != raised:
            node.replace_with(written)
    for node in body.css("a + a, a + span, span + a, span + span, time + *, * + time"):
        if _starts_another_word(node):
            node.insert_before(" · ")
    return body


def remove(nodes: list[LexborNode]) -> None:
    # Innermost first, so that no node is touched after its ancestor has gone.
    for node in reversed(nodes):
        if node.tag not in ("html", "body") and node.parent:
            node.replace_with(_PARAGRAPH if node.tag in ("pre", "nav", "aside") else " ")


def text_of(root: LexborNode) -> str:
    """The text of an element, with a blank line between blocks."""
    root = root.clone()
    for node in root.css("br"):
        node.insert_before(_LINE)
    for node in root.css(_BLOCKS):
        node.insert_before(_PARAGRAPH)
        node.insert_after(_PARAGRAPH)
    text = " ".join(root.text().split())
    return _BREAKS.sub(lambda breaks: "\n" if breaks[0].strip() == _LINE else "\n\n", text).strip()


def length(node: LexborNode) -> int:
    return len(node.text(strip=True))


def link_length(node: LexborNode) -> int:
    return sum(map(length, node.css("a[href]")))


def _lineage(node: LexborNode | None) -> Iterator[LexborNode]:
    """An element, its parent, and so on up to the body."""
    while node and node.tag != "body":
        yield node
        node = node.parent


def _check_depth(html: str) -> None:
    open_elements, depth = Counter[str](), 0
    for closes, name in TAG.findall(html.lower()):
        if name not in NEVER_CLOSED and (open_elements[name] or not closes):
            step = -1 if closes else 1
            open_elements[name] += step
            if (depth := depth + step) > DEEPEST:
                raise TooLarge(
                    f"The HTML leaves over {DEEPEST:,} elements open at once."
                    " Send its text instead."
                )


def _remove_what_is_beside_the_text(body: LexborNode) -> None:
    """Remove menus and hidden parts, but not one that is wrapped around the page's own text.

    Pages are saved under a pop-up that hides them, or before a script shows them, and a menu that
    is never closed holds all that follows it.
    """
    beside = {node.mem_id: node for node in body.css(_BESIDE_THE_TEXT)}
    if not beside:
        return
    longest = max(body.css("p, pre"), key=length, default=None)
    largest = max(beside.values(), key=length) if not longest else None
    for landmark in (body.css_first("main"), body.css_first("h1"), longest, largest):
        wrappers = [node for node in _lineage(landmark) if node.mem_id in beside]
        if wrappers and _holds_the_page(wrappers[-1], body):
            for wrapper in wrappers:
                del beside[wrapper.mem_id]
                _show(wrapper)
    remove(list(beside.values()))
    for menu in body.css("nav"):
        remove([child for child in menu.iter() if length(child) == link_length(child)])


def _holds_the_page(wrapper: LexborNode, body: LexborNode) -> bool:
    inside = length(wrapper) - link_length(wrapper)
    outside = length(body) - link_length(body) - inside
    if wrapper.css_first("main, article h1"):
        return inside > outside / 4
    if wrapper.css_first("h1, article"):
        return inside > outside
    return inside > 100 + 4 * outside or outside == 0 < inside


def _show(node: LexborNode) -> None:
    for name in {"hidden", "aria-hidden", "style", "role", "class", "id"} & set(node.attributes):
        del node.attrs[name]


def _remove_code_blocks(body: LexborNode) -> None:
    """Preformatted text stays if it is sentences, or most of the page, as in a mail archive."""
    blocks = body.css("pre:not(pre pre)")
    is_the_page = bool(blocks) and sum(map(length, blocks)) >= length(body) / 2
    for block in blocks:
        for line_break in block.css("br"):
            line_break.replace_with("\n")
        text = block.text()
        is_marked = block.css_first(_MARKED_AS_CODE)
        if not is_marked and (
            code.is_prose(text) or (is_the_page and not code.has_code_signs(text))
        ):
            block.inner_html = escape(text).replace("\n", "<br>")
        else:
            remove([block])


def _read_inline_code(body: LexborNode) -> None:
    for node in body.css(f"{_INLINE_CODE}:not({_INLINE_CODE} *)"):
        if node.css_first(_BLOCKS):  # Its end tag may be missing, so each part is judged alone.
            parts = [part for part in node.traverse(include_text=True) if part.is_text_node]
            if any(code.is_prose(part.text()) for part in parts):
                continue
        text = text_of(node) if node.css_first("br, div, p") else node.text()
        line_breaks = text.strip().count("\n")
        # A sentence that is wrapped in the page's source may have one line break inside its code.
        in_sentence = any(
            beside and beside.is_text_node and beside.text().strip()
            for beside in (node.prev, node.next)
        )
        if line_breaks > in_sentence and not code.is_prose(text):
            node.replace_with(_PARAGRAPH)
        elif text.strip():
            before, after = (" " if end.isspace() else "" for end in (text[0], text[-1]))
            node.replace_with(before + code.inline_code(text) + after)


def _starts_another_word(node: LexborNode) -> bool:
    """Whether an element that touches its sibling is set apart from it, as tags in a row are."""
    previous = node.prev
    if not previous or not previous.is_element_node:
        return False
    before, after = previous.text(), node.text()
    if not (before[-1:].isalnum() and after[:1].isalnum()):
        return False
    if node.tag == previous.tag == "a":
        return node.attrs.get("href", 1) != previous.attrs.get("href", 2)
    if _LABEL_CLASS.search(node.attrs.get("class") or ""):
        return True
    # Editors also cut a word into spans, but seldom just before a capital.
    return len(before) > 1 and not before[-1].isupper() and after[0].isupper()
