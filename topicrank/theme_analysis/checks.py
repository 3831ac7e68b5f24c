"""What is checked of the documents before any work on them, and of the result after it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from topicrank.documents.record_sources import from_whole_files
from topicrank.documents.source import Failure, Source
from topicrank.errors import InvalidInput
from topicrank.theme_analysis.grouping.groups import grouping_for
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.results import Themes

_EXPORTED = r"#?n/a|n\.a\.?|[(<\[]?(?:null|nan|nil|blank|empty)[)>\]]|null|nan|<na>|\\n|undefined"
"""What programs and people put in a cell that has no value."""
_EMPTY_LINE = re.compile(rf"(?im)^[ \t]*(?:{_EXPORTED})\.?[ \t\r]*$")
_NO_TEXT = re.compile(r"(?i)\s*(?:na|none|nil)\.?\s*")
_NO_GROUP = re.compile(rf"(?i){_EXPORTED}|(?-i:NaT)|[-–—]+")
_NO_DATE_OR_NUMBER = re.compile(r"(?i)na|none|nat")
"""As plain values, they may be a region or a level of severity."""


def checked(
    documents: Iterable[Source | Failure], parameters: ThemesParameters
) -> Iterator[Source | Failure]:
    """Empty the placeholders, fail a document whose date is none, and refuse too many groups."""
    grouping = grouping_for(parameters)
    for document in from_whole_files(documents):
        if isinstance(document, Source):
            document = _without_placeholders(document, parameters)
            try:
                if document.group is not None:
                    grouping.add(document.group, document.id)
            except InvalidInput as error:
                document = document.failure(error)
        yield document


def _without_placeholders(document: Source, parameters: ThemesParameters) -> Source:
    """A title is a line of the text, and either may be the placeholder."""
    text, group = document.content, document.group
    if isinstance(text, str):
        text = "" if _NO_TEXT.fullmatch(text) else _EMPTY_LINE.sub("", text)
    is_scale = parameters.bands or parameters.group_by != "value"
    if group and (_NO_GROUP.fullmatch(group) or (is_scale and _NO_DATE_OR_NUMBER.fullmatch(group))):
        group = None
    if (text, group) == (document.content, document.group):
        return document
    return replace(document, content=text, group=group)


def require_groups(themes: Themes, group_column: str) -> None:
    """Any one record may lack the field that the caller named, but not all of them."""
    if group_column != "group" and themes.documents and not themes.groups:
        raise InvalidInput(
            f"No document has a value for {group_column!r} that puts it in a group. Check its"
            " spelling."
        )
