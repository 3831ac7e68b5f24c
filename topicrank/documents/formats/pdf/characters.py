"""A page's characters and their places, as PDFium reports them.

PDFium gives a page's text in one call, but each place costs a call of its own.
"""

import ctypes
import struct
from collections import Counter
from functools import lru_cache
from typing import Any

import numpy as np
import pypdfium2
from pypdfium2 import raw as pdfium

ROTATIONS: dict[complex, int] = {1: 0, 1j: 90, -1: 180, -1j: 270}
"""The directions that text can run in, each with the clockwise turn that makes it upright."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in points, as if the page stood upright. Larger is higher."""

_FOUR_DOUBLES = struct.Struct("4d")


def _unchecked(function: Any) -> Any:
    """The same function without ctypes' checks of its arguments, which are half of its cost."""
    return ctypes.cast(function, ctypes.CFUNCTYPE(function.restype))


_count_rects = _unchecked(pdfium.FPDFText_CountRects)
_get_rect = _unchecked(pdfium.FPDFText_GetRect)
_get_box = _unchecked(pdfium.FPDFText_GetCharBox)
_get_matrix = _unchecked(pdfium.FPDFText_GetMatrix)
_get_origin = _unchecked(pdfium.FPDFText_GetCharOrigin)
_get_size = _unchecked(pdfium.FPDFText_GetFontSize)


class Characters:
    """Characters are addressed by their offsets in `text`. Points are complex numbers."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page.get_textpage()
        self._handle = self._page.raw
        # PDFium writes its answers here.
        self._numbers = (ctypes.c_double * 4)()
        self._places = [
            ctypes.byref(ctypes.c_double.from_buffer(self._numbers, 8 * at)) for at in range(4)
        ]
        self._matrix = (ctypes.c_float * 6)()

        count = max(self._page.count_chars(), 0)
        units = (ctypes.c_ushort * (2 * count + 1))()
        written = max(pdfium.FPDFText_GetText(self._handle, 0, count, units) - 1, 0)
        self._skips_characters = written != count
        # Surrogate pairs stay apart, so that offsets are PDFium's.
        wide = np.frombuffer(memoryview(units), np.uint16, written).astype("<u4")
        self.text: str = wide.tobytes().decode("utf-32-le", "surrogatepass")

        self.direction: complex = 1
        """The one that most of the text runs in."""
        sample = [at for at in range(0, written, written // 15 + 1) if self.text[at] > " "]
        directions = Counter(self.setting(at)[0] for at in sample)
        self.direction = max(ROTATIONS, key=directions.__getitem__)

    def close(self) -> None:
        self._page.close()

    def setting(self, at: int) -> tuple[complex, float, complex]:
        """The direction in which a character is written, the size of its type, and its origin."""
        index = self._index(at)
        _get_matrix(self._handle, index, self._matrix)
        _get_origin(self._handle, index, self._places[0], self._places[1])
        direction, size = _direction_and_size(
            bytes(self._matrix)[:16], _get_size(self._handle, index)
        )
        return direction, size, complex(self._numbers[0], self._numbers[1]) / self.direction

    def box(self, at: int) -> Box:
        _get_box(self._handle, self._index(at), *self._places)
        left, right, bottom, top = self._numbers
        box = left, top, right, bottom
        return box if self.direction == 1 else self._upright(box)

    def runs(self, start: int, end: int) -> list[Box]:
        """The box of each stretch of characters that was drawn at once."""
        first, handle, places = self._index(start), self._handle, self._places
        boxes = []
        for run in range(_count_rects(handle, first, self._index(end - 1) + 1 - first)):
            _get_rect(handle, run, *places)
            boxes.append(_FOUR_DOUBLES.unpack(self._numbers))
        return boxes if self.direction == 1 else list(map(self._upright, boxes))

    def inked_from(self, at: int) -> int:
        while self.text[at].isspace():
            at += 1
        return at

    def _index(self, at: int) -> int:
        if self._skips_characters:
            return int(pdfium.FPDFText_GetCharIndexFromTextIndex(self._handle, at))
        return at

    def _upright(self, box: Box) -> Box:
        one, other = complex(*box[:2]) / self.direction, complex(*box[2:]) / self.direction
        left, right = sorted((one.real, other.real))
        bottom, top = sorted((one.imag, other.imag))
        return left, top, right, bottom


@lru_cache(maxsize=256)
def _direction_and_size(matrix: bytes, size: float) -> tuple[complex, float]:
    """From a text matrix. The direction is rounded, since a scan is never quite straight."""
    a, b, c, d = struct.unpack("4f", matrix)
    step = complex(a, b) * size
    step = 4 * step / (abs(step) or 1)
    return complex(round(step.real), round(step.imag)) / 4, round(abs(complex(c, d) * size), 1)
