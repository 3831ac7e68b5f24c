"""A web page's headline, and then its article.

`outline` cuts the page into blocks, `guess` locates its text, and `extent` finds where that ends.
`article` chooses the blocks. `site_parts` and `boilerplate` tell what is the site's.
`template` warns of a page with no text.
"""

import re

from selectolax.lexbor import LexborHTMLParser

from topicrank.documents.formats import html, papers
from topicrank.documents.formats.reading import Reading, words_of
from topicrank.documents.formats.web_page import metadata, template
from topicrank.documents.formats.web_page.article import own_blocks
from topicrank.documents.formats.web_page.outline import Outline
from topicrank.errors import check_length

_WHOLE_PAGE = re.compile(r"(?i)<(?:!doctype|html|head|body|main)\b")


def read(markup: str, reading: Reading) -> str:
    if reading.content == "all" or not _WHOLE_PAGE.search(markup):
        text = html.html_text(markup)
    else:
        text = _main_text(html.parse(markup), reading)
    text = template.without_script_notice(text, markup, reading)
    return template.without_placeholders(text, reading)


def _main_text(page: LexborHTMLParser, reading: Reading) -> str:
    kind, declared = metadata.declared_kind(page), metadata.declared_text(page)
    body = html.visible_body(page)
    check_length(html.length(body), reading.limit)
    headline = metadata.headline_of(page)
    outline = Outline(body, reading)
    blocks = [block.text for block in own_blocks(outline, kind, headline)]
    shown = sum(map(len, blocks))
    if len(declared) > 2 * shown and len(whole := html.html_text(declared)) > 2 * shown:
        blocks = list(dict.fromkeys([*blocks, *whole.split("\n\n")]))  # A script would show it.
    said = words_of(headline)
    blocks = [headline, *(block for block in blocks if words_of(block) != said)]
    return "\n\n".join(papers.main_blocks(blocks, outline.language))
