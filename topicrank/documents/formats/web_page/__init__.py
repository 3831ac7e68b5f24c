"""A web page's headline, and then its article."""

import re

from selectolax.lexbor import LexborHTMLParser

from topicrank.documents.formats import html, papers
from topicrank.documents.formats.reading import Reading, words_of
from topicrank.documents.formats.web_page.article import own_blocks
from topicrank.documents.formats.web_page.boilerplate import without_teasers
from topicrank.documents.formats.web_page.metadata import declared_kind, headline_of
from topicrank.errors import check_length

_WHOLE_PAGE = re.compile(r"(?i)<(?:!doctype|html|head|body|main)\b")
# The markup of a blog engine that was left unrendered: [vc_row], [caption width="9"], [/caption].
_SHORTCODE = re.compile(
    r"\[(?:/[a-z][\w-]*|[a-z]+_\w+|[a-z][\w-]*(?=\s[\w-]+=))(?:\s[^\[\]]{0,1000})?\]"
)


def read(markup: str, reading: Reading) -> str:
    if reading.content == "all" or not _WHOLE_PAGE.search(markup):
        text = html.html_text(markup)
    else:
        text = _main_text(html.parse(markup), reading.limit)
    return _SHORTCODE.sub("\n\n", text).strip()


def _main_text(page: LexborHTMLParser, limit: int) -> str:
    kind = declared_kind(page)
    body = html.visible_body(page)
    check_length(html.length(body), limit)
    headline = headline_of(page)
    blocks = without_teasers(own_blocks(body, kind), body)
    said = words_of(headline)
    return "\n\n".join(papers.main_blocks([headline, *(b for b in blocks if words_of(b) != said)]))
