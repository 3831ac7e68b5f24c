"""The prose of Markdown."""

import re
from collections import defaultdict

from markdown_it import MarkdownIt

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import Reading
from topicrank.errors import TooLarge, check_length

DEEPEST = 100
"""Levels of lists and quotations. A list takes two."""
_MOST_MARKUP = 2  # times the limit of text: markdown-it is too slow to find out on more

_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": DEEPEST}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(
    r"""(?xs) \A \s*
    (?: ---[a-z]*[ \t]*\n (?:(?:\#[^\n]*)?\n)*+ (?:["']?[\w -]+["']?\ ?[:=]|\{)
        .*? \n(?:---|\.\.\.)  # YAML
      | (\+\+\+|;;;)[ \t]*\n .*? \n\1  # TOML or JSON
      | \{\s*"[\w-]+"\s*: (?:[^\n]*\}|.*?\n\}) )  # JSON
    [ \t]*(?:\n|\Z)"""
)
_INLINE_FILE = re.compile(r"data:[\w/+.;=-]{1,80},[\w+/=%]{50,}")
# What a site generator would have replaced: {{< figure >}}, {% include %}, a heading's {#id}.
_TEMPLATE_TAG = re.compile(r"\{\{[<%][^{}]*[>%]\}\}|\{%[^{}]*%\}|\{#[\w-]+\}")
_NOTE_MARK = re.compile(r"\[\^[\w-]{1,40}\]:?")
# Markdown is not read from a line that starts with one of these to the line that closes it.
_RAW_BLOCK = re.compile(r"(?im)^ {0,3}<(script|style|pre|textarea)>")


def read(markdown: str, reading: Reading) -> str:
    markdown = markdown.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    markdown = _INLINE_FILE.sub("image", _FRONT_MATTER.sub("", markdown))
    check_length(len(markdown) // _MOST_MARKUP, reading.limit)
    markdown = _NOTE_MARK.sub("[†] ", _TEMPLATE_TAG.sub("", markdown))
    closed = set(re.findall(r"</(\w+)", markdown.lower()))
    markdown = _RAW_BLOCK.sub(
        lambda tag: tag[0] if tag[1].lower() in closed else html.CODE, markdown
    )

    tokens = _MARKDOWN.parse(markdown)
    if any(token.level >= DEEPEST - 1 for token in tokens):
        raise TooLarge(
            f"The Markdown nests lists or quotations over {DEEPEST // 2 - 1} deep. Flatten them."
        )
    prose = [token for token in tokens if token.type not in ("fence", "code_block")]
    return html.html_text(
        _without_bare_tags(_MARKDOWN.renderer.render(prose, _MARKDOWN.options, {}))
    )


def _without_bare_tags(markup: str) -> str:
    """A tag that is never closed is being talked about: "Pass <template> as the name"."""
    unclosed: defaultdict[str, list[int]] = defaultdict(list)
    for tag in html.TAG.finditer(markup):
        closes, name = tag[1], tag[2].lower()
        if not closes and name not in html.NEVER_CLOSED:
            unclosed[name].append(tag.start())
        elif closes and unclosed[name]:
            unclosed[name].pop()
    bare = {start for starts in unclosed.values() for start in starts}
    return html.TAG.sub(lambda tag: html.CODE if tag.start() in bare else tag[0], markup)
