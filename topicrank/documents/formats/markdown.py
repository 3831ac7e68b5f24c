"""The prose of Markdown."""

import re
from collections import defaultdict

import pyromark

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import Reading
from topicrank.errors import TooLarge, check_length

_MOST_MARKUP = 2  # times the limit of text

_EXTENSIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
_CODE_BLOCK = re.compile(r"<pre><code(?: class=\"[^\"]*\")?>[^<]*</code></pre>")
_TOO_DEEP = re.compile(rf"(?m)^(?:[ \t]*+(?:>|[-*+][ \t]|\d+[.)][ \t])){{{html.DEEPEST}}}")
_BLANK_LINE = re.compile(r"\n[ \t>]*+\n")
_TABLE_RULE = re.compile(r"(?m)^[ \t>|:-]++$")  # "|---|---|"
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

    _check_growth(markdown, reading.limit)
    markup = _CODE_BLOCK.sub("", pyromark.html(markdown, options=_EXTENSIONS))
    return html.html_text(_without_bare_tags(markup))


def _check_growth(markdown: str, limit: int) -> None:
    """Refuse a little Markdown that stands for a great deal of HTML."""
    if _TOO_DEEP.search(markdown):
        raise TooLarge(
            f"The Markdown nests lists or quotations over {html.DEEPEST:,} deep. Flatten them."
        )
    cells = 0
    for block in _BLANK_LINE.split(markdown):
        # Short rows are filled up with empty cells, so each line may be as wide as a rule.
        columns = max((rule.count("|") for rule in _TABLE_RULE.findall(block)), default=0)
        cells += columns * block.count("\n")
    if cells > limit:
        raise TooLarge(f"The Markdown's tables span over {limit:,} cells. Split it.")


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
