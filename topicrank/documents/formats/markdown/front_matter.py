"""The settings at the top of a Markdown file, of which only the title is prose."""

import json
import re

_FENCED = re.compile(
    r"(?s)\s*(?:---[a-z]*[ \t]*(\n.*?)\n(?:---|\.\.\.)"
    r"|(\+\+\+|;;;)[ \t]*(\n.*?)\n\2)[ \t]*(?:\n|\Z)"
)
# A line that is no key, no comment, and no part of a list or of an indented value.
_PROSE_LINE = re.compile(r"""\n(?![\s#{}\[\]"'-]|$|[\w./@$-]+(?: [\w-]+){0,3} *[:=])""")
# "Note: …" between two rules is prose, so a key must look like one.
_KEY = re.compile(r"""\n\s?(?:["']?(?:[a-z_][\w .-]*|Title|Date|Authors?|Tags)["']? *[:=]|[{\[])""")
_TOML_TEXT = re.compile(r"""(?s)("{3}|'{3}).*?\1""")
_JSON_START = re.compile(r'\s*(?=\{\s*"[\w-]+"\s*:)')
_TITLE = re.compile(r"""\n(?:["']?[Tt]itle["']?| +"title") *[:=](.*(?:\n[ \t]+[^\s"].*)*)""")
_QUOTED = re.compile(r"""("{3}|["'])(.*)\1(?: *,| +#.*)?""")


def split(markdown: str) -> tuple[str, str]:
    """The title, and the text after the front matter."""
    if fenced := _FENCED.match(markdown):
        settings = fenced[1] or fenced[3]
        if _KEY.search(settings) and not _PROSE_LINE.search(_TOML_TEXT.sub("", settings)):
            return _title(settings), markdown[fenced.end() :]
    elif start := _JSON_START.match(markdown):
        try:
            fields, end = json.JSONDecoder().raw_decode(markdown, start.end())
        except (ValueError, RecursionError):
            return "", markdown
        title = fields.get("title")
        return title.encode(errors="replace").decode() if isinstance(title, str) else "", markdown[
            end:
        ]
    return "", markdown


def _title(settings: str) -> str:
    """Only this value is parsed, so that a slip elsewhere in the settings does not lose it."""
    value = " ".join(found[1].split()) if (found := _TITLE.search(settings)) else ""
    if len(value) < 1000 and (quoted := _QUOTED.fullmatch(value)):
        return quoted[2].replace('\\"', '"').replace("''", "'").strip()
    return re.sub(r"^[|>][+-]? | #.*", "", value)
