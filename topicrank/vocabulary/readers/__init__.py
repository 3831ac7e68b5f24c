"""Read a vocabulary's file, in whichever format it is."""

import re
import zlib
from itertools import chain, islice
from pathlib import Path

from topicrank.documents.record_files import layout_of, open_text
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.vocabulary.concepts import ConceptScheme
from topicrank.vocabulary.readers.tables import LOOKAHEAD, read_lines, read_sheets

_FORMATS = "SKOS (Turtle or RDF/XML), CSV, TSV, a spreadsheet, or a list with one label a line"
_XML = re.compile(r"\s*<(?:[?!]|[\w:]+\s)")
_TURTLE = re.compile(r"(?im)^\s*(?:@?prefix\s+[\w.-]*:\s*<|@?base\s+<|<\S+> +(?:<\S+>|a \w*:))")
_OTHER = re.compile(r'\A\s*(?:\{|\[\s*["{]|%PDF)|[\x00-\x08]')


def read_vocabulary(path: Path) -> ConceptScheme:
    """Raises `InvalidInput`, with the file's name and, where there is one, the faulty line."""
    try:
        scheme = read_sheets(path) if layout_of(path) == "spreadsheet" else _read_text(path)
        if not scheme.concepts:
            raise InvalidInput(f"it has no concept in use with a label. Give {_FORMATS}.")
    except TopicRankError as error:
        raise InvalidInput(f"{path}: {error}") from None
    except (EOFError, zlib.error):
        raise InvalidInput(f"{path}: the gzip file is broken or cut short.") from None
    except UnicodeError:
        raise InvalidInput(
            f"{path}: it mixes encodings, or is not text. Save it as UTF-8."
        ) from None
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be read: {error.strerror or error}.") from None
    return scheme


def _read_text(path: Path) -> ConceptScheme:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    with open_text(path) as file:
        head = list(islice(file, LOOKAHEAD))
        lines, start = chain(head, file), "".join(head)
        is_xml = bool(_XML.match(start))
        if is_xml or suffix in (".ttl", ".nt", ".n3") or _TURTLE.search(start):
            from topicrank.vocabulary.readers.skos import read_skos  # Only it needs Oxigraph.

            return read_skos(lines, "RDF/XML" if is_xml else "Turtle")
        if _OTHER.search(start):
            raise InvalidInput(f"it is in no format that is read. Give {_FORMATS}.")
        return read_lines(head, lines, is_table=layout_of(path) == "csv")
