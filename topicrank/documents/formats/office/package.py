"""The parts of a zipped office file or e-book, and the links between them."""

import posixpath
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from topicrank.documents.formats.reading import Paragraph, Reading
from topicrank.errors import UnsupportedMedia

_LARGE = 1_000_000  # bytes. A larger part is parsed as it is unpacked, in less memory.
_BROKEN = (BadZipFile, EOFError, KeyError, UnsupportedMedia, etree.XMLSyntaxError, zlib.error)


class Embedded(NamedTuple):
    """A file inside another."""

    name: str
    file: bytes
    media_type: str = ""
    is_object: bool = False
    """Another program's object, as opposed to a file whose text is part of the document."""


class Link(NamedTuple):
    kind: str
    part: str


Paragraphs = Iterator[Paragraph | Embedded]


class Package:
    def __init__(self, file: bytes, reading: Reading) -> None:
        self.reading = reading
        self.failure: Exception | None = None
        """Why a part was skipped. It is the file's error if nothing else is read."""
        self._archive = ZipFile(BytesIO(file))
        self._entries = {entry.filename.lower(): entry for entry in self._archive.infolist()}
        self._visited: set[str] = set()
        self._parser = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True
        )

    def __contains__(self, part: str) -> bool:
        return self._key(part) in self._entries

    def read(self, part: str) -> bytes:
        return self._archive.read(self._entries[self._key(part)])

    def xml(self, part: str) -> Element:
        entry = self._entries[self._key(part)]
        with self._archive.open(entry) as stream:
            try:
                if entry.file_size < _LARGE:
                    return etree.fromstring(stream.read(), self._parser)
                return etree.parse(stream, self._parser).getroot()
            except etree.XMLSyntaxError as error:
                if error.code == etree.ErrorTypes.ERR_NO_MEMORY:  # The file is not at fault.
                    raise MemoryError from error
                raise

    def is_new(self, part: str) -> bool:
        """True once for each part, so that many links to a large one cost no more than one."""
        is_new = self._key(part) not in self._visited
        self._visited.add(self._key(part))
        return is_new

    def links(self, part: str) -> dict[str, Link]:
        """An Office Open XML part's links, by their identifiers."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            each.get("Id", ""): Link(
                each.get("Type", "").rpartition("/")[2], resolved(part, each.get("Target", ""))
            )
            for each in (self.xml(listing) if listing in self else ())
            if each.get("TargetMode") != "External"
        }

    def main_part(self, usual: str) -> str:
        links = self.links("").values()
        return next((link.part for link in links if link.kind == "officeDocument"), usual)

    def media_type(self, part: str) -> str:
        """As an Office Open XML file declares it, for the part or else for its suffix."""
        types = self._media_types
        return types.get(f"/{part.lower()}") or types.get(part.lower().rpartition(".")[2], "")

    @cached_property
    def _media_types(self) -> dict[str, str]:
        return {
            (each.get("PartName") or each.get("Extension", "")).lower(): each.get("ContentType", "")
            for each in self.xml("[Content_Types].xml")
        }

    @contextmanager
    def skipping_if_broken(self, subject: str) -> Iterator[None]:
        """Name a part that cannot be read, and go on to the next."""
        try:
            yield
        except _BROKEN as error:
            self.failure = error
            self.reading.warn("broken_part", f"{subject} is broken or missing.")

    def _key(self, part: str) -> str:
        """Links may differ from names in case, and may be percent-encoded."""
        return key if (key := part.lower()) in self._entries else unquote(part).lower()


def resolved(source: str, target: str) -> str:
    """The name of the part that a link in `source` points to."""
    path = posixpath.join(posixpath.dirname(source), target.partition("#")[0])
    return posixpath.normpath(path).lstrip("/")


@lru_cache(maxsize=512)
def local_name(tag: object) -> str:
    """Names are matched without their namespaces, since Strict OOXML has its own."""
    return str(tag).rpartition("}")[2]


def link_id(element: Element, attribute: str = "id") -> str:
    """The value of `r:id` or the like, which is not that of a plain `id`."""
    return next((str(v) for key, v in element.items() if str(key).endswith("}" + attribute)), "")
