"""The one reader of records: for batches, jobs, the command and the library alike.

A record is a string, or a mapping such as `{"id": 7, "title": "…", "text": "…"}`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from numbers import Real
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator

from topicrank.documents.fields import (
    LIST_COLUMNS,
    field_name,
    is_misspelling,
    phrase_separators,
    split_phrases,
)
from topicrank.documents.formats.reading import Content
from topicrank.documents.labels import Labels
from topicrank.documents.source import DocumentId, Failure, Source
from topicrank.errors import InvalidInput, TopicRankError, check_length
from topicrank.schema import Input, validate

Record = str | Mapping[str, Any]
References = Literal["ignored", "optional", "required"]
"""What to do about a record's reference keyphrases."""


def _identifier(value: Any) -> DocumentId:
    if type(value) is int or (isinstance(value, str) and len(value.encode()) <= 1000):
        return value
    raise ValueError("must be an integer, or a string of up to 1,000 bytes")


def _group(value: object) -> str | None:
    """A rating is the same group whether it comes as 5, 5.0 or "5". A blank is in no group."""
    if value is None or value != value:  # As pandas's NaN and NaT, for an empty cell.
        return None
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | Real | date):
        name = " ".join(str(value).split())
        if len(name) <= 200 and name.encode(errors="replace").decode() == name:
            return name.removesuffix(".0") if _WHOLE_NUMBER.fullmatch(name) else name or None
    raise InvalidInput("group: must be a number, or a string of up to 200 valid characters.")


_WHOLE_NUMBER = re.compile(r"-?\d+\.0")
Identifier = Annotated[DocumentId, PlainValidator(_identifier, json_schema_input_type=DocumentId)]
Language = Annotated[
    str,
    Field(
        pattern=r"^[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8}){0,4}$",
        description="`auto`, or a tag such as `en` or `fr-CA`.",
    ),
]
TextFormat = Annotated[
    Literal["text", "html", "markdown"],
    BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value),
]


class ReadingParameters(Input):
    """How to read the documents that do not say so themselves."""

    language: Language = "auto"
    format: TextFormat = Field(
        "text",
        description="How the text is written. The markup of `html` and `markdown` is left out.",
    )
    content: Content = Field(
        "main",
        description="`main` is a page's headline and article, or a paper's title, keywords,"
        " abstract and body. `all` is all the visible text.",
    )


class Document(Input):
    """Names may be in any letter case. Other fields are passed over, unless they look misspelt."""

    model_config = ConfigDict(extra="allow")

    text: str
    title: str | None = Field(None, description="Goes above the text.")
    id: Identifier | None = None
    language: Language | None = Field(None, description="Overrides the request's.")
    format: TextFormat | None = None


_DOCUMENT_FIELDS, _LABEL_FIELDS = tuple(Document.model_fields), tuple(Labels.model_fields)
_MOST_FIELDS = 2**14  # A spreadsheet's columns.
FIELDS = frozenset(_DOCUMENT_FIELDS + _LABEL_FIELDS)


@dataclass(frozen=True)
class RecordReader:
    parameters: ReadingParameters
    max_text_chars: int
    references: References = "ignored"
    text_column: str = "text"
    id_column: str = "id"
    group_column: str | None = None
    """None where groups mean nothing, as in an extraction."""
    kept_columns: tuple[str, ...] = ()

    def named_columns(self) -> list[str]:
        """Beside the text's, those that a table must have because the caller named them."""
        named = {self.id_column, self.group_column or "group"} - {"id", "group"}
        return sorted(map(field_name, named.union(self.kept_columns)))

    def read_all(self, records: Iterable[object], start: int = 0) -> Iterator[Source | Failure]:
        """A record without an id goes by its position."""
        return (self.read(record, position) for position, record in enumerate(records, start))

    def read(self, record: object, default_id: DocumentId, place: str = "") -> Source | Failure:
        """`record` may be the error that kept it from being parsed, which is passed on."""
        id_ = default_id
        try:
            as_named = _named_fields(record, self.text_column)
            fields = self._standard_fields(as_named)
            with suppress(KeyError, ValueError):  # A bad id is reported with any other fault.
                id_ = _identifier(fields["id"])
            self._check_other_fields(fields)
            document = validate(Document, _only(_DOCUMENT_FIELDS, fields))
            text, title = document.text, document.title or ""
            if has_title := not text.startswith(title):
                text = f"{title}\n\n{text}"
            format = document.format or self.parameters.format
            _check_plain_length(text, format, self.max_text_chars)
            return Source(
                text,
                format,
                document.language or self.parameters.language,
                has_title=has_title,
                labels=self._labels(fields),
                id=id_,
                place=place,
                group=_group(as_named.get(field_name(self.group_column)))
                if self.group_column
                else None,
                columns={name: as_named.get(field_name(name)) for name in self.kept_columns}
                or None,
            )
        except TopicRankError as error:
            return Failure(id_, place, error)

    def _standard_fields(self, as_named: dict[str, Any]) -> dict[str, Any]:
        """A record's fields under their standard names, without those that are null."""
        fields = dict(as_named)
        for standard, column in (("text", self.text_column), ("id", self.id_column)):
            if column != standard:
                fields.pop(standard, None)
                if (name := field_name(column)) in as_named:
                    fields.pop(name, None)
                    fields[standard] = as_named[name]
        if not isinstance(fields.get("title"), str):  # As pandas's NaN, for an empty cell.
            fields.pop("title", None)
        return {
            name: value for name, value in fields.items() if value is not None or name == "text"
        }

    def _check_other_fields(self, fields: dict[str, Any]) -> None:
        """Records often have columns of their own. Refuse those that were meant for us."""
        wanted = _DOCUMENT_FIELDS if self.references == "ignored" else FIELDS
        for name in fields:
            if name in FIELDS:
                continue
            for known in wanted:
                if known not in fields and is_misspelling(name, known):
                    raise InvalidInput(
                        f"{name}: unknown field; write {known!r} if that is meant, or else give it"
                        " a name less like that."
                    )
            if self._is_parameter(name, fields[name]):
                raise InvalidInput(f"{name}: cannot be set for one document; set it for them all.")
        if "text" not in fields:
            raise InvalidInput(
                f"it has no field {field_name(self.text_column)!r}. Rename the one that holds the"
                " text or, in the command, name it with --text-column."
            )

    def _is_parameter(self, name: str, value: object) -> bool:
        """Tell `"method": "learned"` from a column of payment methods."""
        kind = type(self.parameters)
        if name not in kind.model_fields or name == "profile":  # Any word could name a profile.
            return False
        try:
            return bool(
                getattr(validate(kind, {name: value}), name) != getattr(self.parameters, name)
            )
        except InvalidInput:
            return False

    def _labels(self, fields: dict[str, Any]) -> Labels | None:
        if self.references == "ignored":
            return None
        if self.references == "optional" and not has_references(fields):
            return None
        labels = _only(_LABEL_FIELDS, fields)
        for name in LIST_COLUMNS:
            if isinstance(phrases := labels.get(name), str):
                labels[name] = split_phrases(phrases, phrase_separators([phrases]))
        return validate(Labels, labels)


def _named_fields(record: object, text_column: str) -> dict[str, Any]:
    if isinstance(record, TopicRankError):
        raise record
    if isinstance(record, str):
        return {field_name(text_column): record}
    if not isinstance(record, Mapping):
        raise InvalidInput("a document must be a string, or a JSON object with a text.")
    if len(record) > _MOST_FIELDS:
        raise InvalidInput(f"it has {len(record):,} fields. Send a record for each document.")
    fields = {field_name(str(name)): value for name, value in record.items()}
    if len(fields) < len(record):
        raise InvalidInput("two of its fields have the same name. Remove one.")
    return fields


class _Text(Input):
    text: str


def text_source(text: object, parameters: ReadingParameters, max_text_chars: int) -> Source:
    """A text that comes alone, and not in a record."""
    checked = validate(_Text, {} if text is None else {"text": text}).text
    _check_plain_length(checked, parameters.format, max_text_chars)
    return Source(checked, parameters.format, parameters.language)


def _check_plain_length(text: str, format: str, limit: int) -> None:
    """How much text there is in markup is only known once it has been read."""
    if format == "text":
        check_length(len(text), limit)


def has_references(record: object) -> bool:
    return isinstance(record, Mapping) and any(
        field_name(name) in ("keyphrases", "annotators") for name in islice(record, _MOST_FIELDS)
    )


def _only(names: Iterable[str], fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in names if name in fields}
