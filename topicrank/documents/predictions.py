"""Another extractor's phrases, in a file of their own, joined to a corpus by the documents' ids."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from topicrank.documents.fields import field_name, phrase_separators, split_phrases
from topicrank.documents.labels import Labels
from topicrank.documents.record_files import (
    TABLE_LAYOUTS,
    layout_of,
    read_json_records,
    read_tables,
)
from topicrank.documents.source import Source
from topicrank.documents.tables.extra_rows import Warn
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.schema import validate


def with_predictions(
    sources: list[Source], path: Path, label: str, warn: Warn = warnings.warn
) -> list[Source]:
    """The documents, each with the file's phrases for it as the predictions named `label`."""
    try:
        by_id = _read(path, lambda message: warn(f"{path}, {message}"))
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be read: {error.strerror or error}.") from None
    except TopicRankError as error:
        raise InvalidInput(f"{path}: {error}") from None
    # Ids are compared as text, since a table's 7 is "7". A file may go by its bare name.
    ids = [
        Path(id_).stem if id_ == source.place and id_ not in by_id else id_
        for source in sources
        for id_ in [str(source.id)]
    ]
    if repeated := [id_ for id_, count in Counter(ids).items() if count > 1]:
        raise InvalidInput(
            f"{path}: several documents go by the id {repeated[0]!r}. Give each its own `id`."
        )
    joined = []
    for source, id_ in zip(sources, ids, strict=True):
        assert source.labels is not None
        if id_ not in by_id:
            raise InvalidInput(
                f"{path}: it has nothing for the document {id_!r}. Add it, with no phrases if"
                " the extractor found none."
            )
        if label in source.labels.predictions:
            raise InvalidInput(f"{path}: other predictions are named {label!r} too. Rename it.")
        fields = source.labels.model_dump()
        fields["predictions"][label] = by_id[id_]
        try:
            joined.append(replace(source, labels=validate(Labels, fields)))
        except InvalidInput as error:
            raise InvalidInput(f"{path}, id {id_!r}: {error}") from None
    return joined


def _read(path: Path, warn: Warn) -> dict[str, list[Any]]:
    """Each id's phrases. Several rows with one id, as a row for each phrase, add up."""
    by_id = defaultdict[str, list[Any]](list)
    for place, record in _records(path, warn):
        try:
            for id_, phrases in _entries(record):
                if isinstance(phrases, str):
                    phrases = split_phrases(phrases, phrase_separators([phrases]))
                if not isinstance(phrases, list):
                    raise InvalidInput("give its phrases as a list, in `keyphrases`.")
                by_id[str(id_)] += phrases
        except TopicRankError as error:
            raise InvalidInput(f"{place}: {error}") from None
    return by_id


def _records(path: Path, warn: Warn) -> Iterator[tuple[str, object]]:
    if (layout := layout_of(path) or "jsonl") not in TABLE_LAYOUTS:
        yield from read_json_records(path, layout)
        return
    for table in read_tables(path, layout, "id", warn):
        ids, phrases = table.column("id"), table.column("predictions")
        phrases = table.column("keyphrases") if phrases is None else phrases
        if ids is None or phrases is None:
            raise InvalidInput(f"{table.place}: give the phrases in a column `keyphrases`.")
        rows = list(table.rows)
        separators = phrase_separators(row[phrases] for _, row in rows if isinstance(row, list))
        for place, row in rows:
            if isinstance(row, InvalidInput):
                yield place, row
            else:
                identified = {"id": row[ids]} if row[ids] else {}
                yield place, {**identified, "keyphrases": split_phrases(row[phrases], separators)}


def _entries(record: object) -> Iterator[tuple[object, object]]:
    """The ids and phrases of `{"id": 7, "keyphrases": [...]}`, or of `{"7": [...], "8": [...]}`."""
    if isinstance(record, TopicRankError):
        raise record
    fields = {field_name(name): record[name] for name in record} if isinstance(record, dict) else {}
    if "id" in fields:
        yield fields["id"], fields.get("predictions", fields.get("keyphrases"))
    elif isinstance(record, dict) and fields.keys().isdisjoint(("predictions", "keyphrases")):
        yield from record.items()
    else:
        raise InvalidInput("it has no `id`, by which to find its document.")
