"""The prose of Markdown."""

import re
from collections import Counter
from html import escape, unescape

import pyromark

from topicrank.documents.formats import code, html
from topicrank.documents.formats.markdown import dialects, front_matter
from topicrank.documents.formats.reading import Reading, words_of
from topicrank.errors import TooLarge, check_length

_MOST_MARKUP = 2  # times the limit of text

_EXTENSIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_DEFINITION_LIST
    | pyromark.Options.ENABLE_WIKILINKS
)
_TOO_DEEP = re.compile(rf"\n(?:[ \t]*+(?:>|[-*+][ \t]|\d+[.)][ \t])){{{html.DEEPEST}}}")
_BLANK_LINE = re.compile(r"\n[ \t>]*+\n")
_TABLE_RULE = re.compile(r"\n[ \t>|:-]++(?![^\n])")  # "|---|---|"
_INLINE_FILE = re.compile(r"data:[\w/+.;=-]{1,80},[\w+/=%]{50,}")
_NOTE_MARK = re.compile(r"\[\^[\w-]{1,40}\]:?")
# Markdown is not read from a line that starts with one of these to the line that closes it.
_RAW_BLOCK = re.compile(r"(?i)\n {0,3}<(script|style|pre|textarea)(?: [^<>\n]*)?>")
_INLINE_MARKUP = re.compile(r"`[^`\n]*`|\]\([^()\s]*\)|[*\[]|(?<!\S)- ")

# These are found in the HTML that the Markdown has become.
_INDENTED_BLOCK = re.compile(r"<pre><code(?: class=\"[^\"]*\")?>([^<]*)</code></pre>")
_BOLD_LINE = re.compile(
    r"<strong>(?:(?<=<p><strong>)|(?<=<li><strong>)|(?<=[.!?:]\n<strong>))"
    r"[^<\n]*+</strong>:?(?=\n[^a-zà-ÿ])"
)
_BOLD_LABEL = re.compile(r"<p><strong>([^<\n:]{1,40})(?<![.!?])</strong>(?=\n[^a-zà-ÿ]|<br|</p>)")
_LABELLED_LINE = re.compile(
    r"\n(?=(?:<strong>)?(?:\[[\d:]+\] )?(?:[A-ZÀ-Ý\d][\w.'’-]*+ ?){1,4}+(?:</strong>)?\s?:)"
)
_STRUCK_OUT = re.compile(r"<del>[^<]*</del>")
# Any tag but the commonest that Markdown itself makes, which do no harm if they are left open.
_WRITTEN_TAG = re.compile(
    r"<(/?+)(?!(?:[ap]|code|em|strong|li|t[dhr])[ >])([a-zA-Z][\w:-]*+)[^<>]*+(?<!/)>"
)
_CALLOUT = re.compile(r"<(/?)aside\b")  # On a web page, it would be a sidebar.


def read(markdown: str, reading: Reading) -> str:
    return read_pieces([markdown], reading)


def read_pieces(pieces: list[str], reading: Reading) -> str:
    """Read as one text pieces that each stand alone, so that nothing left open reaches the next."""
    pieces = [
        _INLINE_FILE.sub("image", each.replace("\r\n", "\n").replace("\r", "\n")) for each in pieces
    ] or [""]
    title, pieces[0] = front_matter.split(pieces[0].removeprefix("\ufeff"))
    check_length(sum(map(len, pieces)) // _MOST_MARKUP, reading.limit)
    pieces = list(map(dialects.to_plain_markdown, pieces))
    _check_growth("\n\n".join(pieces), reading.limit)
    markup = _INDENTED_BLOCK.sub(_prose_of_block, "".join(map(_to_html, pieces)))
    markup = _with_colons(markup)
    markup = _LABELLED_LINE.sub("<br>", _BOLD_LINE.sub(r"<br><br>\g<0><br><br>", markup))
    if any("~~" in each for each in pieces):
        markup = _STRUCK_OUT.sub("", markup)
    text = html.html_text(markup)
    if not title or words_of(title) == words_of(text.partition("\n")[0]):
        return text
    return f"{title.replace('`', '')}\n\n{text}".strip()


def _with_colons(markup: str) -> str:
    """A bold line that recurs is a label. With a colon, the cleaning can tell a speaker's."""
    counts = Counter(_BOLD_LABEL.findall(markup))
    if len(counts) == counts.total():
        return markup
    return _BOLD_LABEL.sub(lambda line: line[0] + ":" * (counts[line[1]] > 1), markup)


def _to_html(markdown: str) -> str:
    markdown = _NOTE_MARK.sub("[†] ", markdown)
    if "<" not in markdown:
        return pyromark.html(markdown, options=_EXTENSIONS)
    closed = set(re.findall(r"</(\w+)", markdown.lower()))
    markdown = _RAW_BLOCK.sub(
        lambda tag: tag[0] if tag[1].lower() in closed else "\n" + code.CODE, markdown
    )
    commented, end, rest = markdown.rpartition("-->")
    markdown = commented + end + rest.replace("<!--", escape("<!--"))  # It is never closed.
    markup = pyromark.html(markdown, options=_EXTENSIONS)
    return _without_bare_tags(_CALLOUT.sub(r"<\1div", markup))


def _prose_of_block(block: re.Match[str]) -> str:
    """Prose is often indented too: under a note, inside a component, or as it was pasted."""
    paragraphs = (
        pyromark.html("\n".join(map(str.lstrip, each.split("\n"))).replace("<", "&lt;"))
        for each in unescape(block[1]).split("\n\n")
        if code.is_prose(_INLINE_MARKUP.sub("", each))
    )
    return "".join(paragraphs)


def _check_growth(markdown: str, limit: int) -> None:
    """Refuse a little Markdown that stands for a great deal of HTML."""
    if _TOO_DEEP.search(markdown):
        raise TooLarge(
            f"The Markdown nests lists or quotations over {html.DEEPEST:,} deep. Flatten them."
        )
    cells = 0
    for block in (each for each in _BLANK_LINE.split(markdown) if "|" in each):
        # Short rows are filled up with empty cells, so each line may be as wide as a rule.
        columns = max((rule.count("|") for rule in _TABLE_RULE.findall(block)), default=0)
        cells += columns * block.count("\n")
    if cells > limit:
        raise TooLarge(f"The Markdown's tables span over {limit:,} cells. Split it.")


def _without_bare_tags(markup: str) -> str:
    """A tag that is never closed is being talked about: "Pass <template> as the name"."""
    tags = html.unclosed(_WRITTEN_TAG.finditer(markup))
    edges = [0, *(at for tag in tags for at in tag.span()), None]
    return code.CODE.join(
        markup[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)
    )
