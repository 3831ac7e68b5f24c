"""What is known of a sheet before its values are read."""

from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

SMALL_SHEET = 4_000_000
"""Cells. A sheet that surely spans no more is left as it is, which is quicker."""


class Merge(NamedTuple):
    """Merged cells, by the column that holds their value. Rows and columns count from 1."""

    first_row: int
    last_row: int
    column: int


@dataclass
class Outline:
    rows: list[int] = field(default_factory=list)
    """The number that each remaining row had. Empty if the sheet was left as it is."""
    width: int = 0
    merges: list[Merge] = field(default_factory=list)


class Compacted(NamedTuple):
    file: bytes
    outlines: list[Outline]
    """One for each sheet, in order."""


def xml_parts(file: bytes) -> dict[str, bytes]:
    """A ZIP archive's parts, without its pictures and the like."""
    archive = ZipFile(BytesIO(file))
    names = archive.namelist()
    return {n: archive.read(n) for n in names if n.lower().endswith(("xml", "rels", "mimetype"))}


def archived(parts: dict[str, bytes]) -> bytes:
    """Without compression, so that nothing is unpacked twice."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
