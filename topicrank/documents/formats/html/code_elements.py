"""Code blocks stay out, and inline code is a word of its sentence."""

from html import escape

from selectolax.lexbor import LexborNode

from topicrank.documents.formats import code
from topicrank.documents.formats.html.elements import BLOCKS, PARAGRAPH, length, remove, text_of

_INLINE_CODE = ":is(code, kbd, samp, tt)"
_MARKED_AS_CODE = "code, [class*=lang], [class*=highlight], [class*=brush]"


def remove_code_blocks(body: LexborNode) -> None:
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


def read_inline_code(body: LexborNode) -> None:
    for node in body.css(f"{_INLINE_CODE}:not({_INLINE_CODE} *)"):
        is_plain = not any(node.iter())
        if not is_plain and node.css_first(BLOCKS):  # With no end tag, the text runs on inside it.
            parts = [part for part in node.traverse(include_text=True) if part.is_text_node]
            if any(code.is_prose(part.text()) for part in parts):
                continue
        text = node.text() if is_plain or not node.css_first("br, div, p") else text_of(node)
        line_breaks = text.strip().count("\n")
        # A sentence that is wrapped in the page's source may have one line break inside its code.
        in_sentence = line_breaks and any(
            beside and beside.is_text_node and beside.text().strip()
            for beside in (node.prev, node.next)
        )
        if line_breaks > in_sentence and not code.is_prose(text):
            node.replace_with(PARAGRAPH)
        elif text.strip():
            before, after = (" " if end.isspace() else "" for end in (text[0], text[-1]))
            node.replace_with(before + code.inline_code(text) + after)
