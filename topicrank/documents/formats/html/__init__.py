"""The visible prose of HTML: what is left without scripts, menus, hidden parts and code blocks."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from topicrank.documents.formats.html.beside import remove_what_is_beside_the_text
from topicrank.documents.formats.html.code_elements import read_inline_code, remove_code_blocks
from topicrank.documents.formats.html.elements import BLOCK_TAGS, length, remove, text_of
from topicrank.documents.formats.html.parsing import DEEPEST, TAG, parse, unclosed
from topicrank.documents.formats.reading import superscript, words_of

__all__ = ["DEEPEST", "TAG", "length", "parse", "remove", "text_of", "unclosed"]

_NEVER_PROSE = """
script, style, template, svg, math, canvas, iframe, object, video, audio, select,
textarea, rt, .material-icons, .material-icons-outlined, .material-symbols-outlined
"""
_EDITORS_REMARK = re.compile(r"\s*\[[^\]]{0,40}[a-z]{2}[^\]]{0,40}\]\s*")  # "[citation needed]"
_LABEL_CLASS = re.compile(r"(?i)tag|badge|chip|pill|label|categor|keyword|topic")


def html_text(html: str) -> str:
    page = parse(html)
    title = page.css_first("head > title")
    heading = " ".join(title.text().split()) if title and not page.css_first("h1") else ""
    return f"{heading}\n\n{text_of(visible_body(page))}".strip()


def visible_body(page: LexborHTMLParser) -> LexborNode:
    """Strip a page down to its prose, and part the words that only its style sheet parts."""
    body = page.body or page.create_node("body")
    remove(body.css(_NEVER_PROSE))
    remove_what_is_beside_the_text(body)
    remove(list(filter(_only_names_its_box, body.css(".admonition-title, .markdown-alert-title"))))
    remove_code_blocks(body)
    read_inline_code(body)
    for node in body.css("sup:not(sup sup)"):
        if _EDITORS_REMARK.fullmatch(raised := node.text()):
            node.replace_with("[†]")
        elif (written := superscript(node.prev.text() if node.prev else "", raised)) != raised:
            node.replace_with(written)
    for node in body.css("a + a, a + span, span + a, span + span, time + *, * + time"):
        if _starts_another_word(node):
            node.insert_before(" · ")
    return body


def _only_names_its_box(title: LexborNode) -> bool:
    """Whether a box's title is its kind, as "Note" is in "admonition note"."""
    classes = (title.parent.attrs.get("class") or "") if title.parent else ""
    return "".join(words_of(title.text())) in classes.replace("markdown-alert-", "").split()


def _starts_another_word(node: LexborNode) -> bool:
    """Whether an element that touches its sibling is set apart from it, as tags in a row are."""
    previous = node.prev
    if not previous or not previous.is_element_node or node.tag in BLOCK_TAGS:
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
