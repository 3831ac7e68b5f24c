"""Parse JSON, unless it would become millions of Python objects.

A few megabytes of `[[], [], …]` take seconds and gigabytes to parse, without a pause.
"""

import json
from collections import Counter

import numpy as np

from topicrank.errors import InvalidInput, TooLarge

MOST_VALUES = 2_500_000
MOST_STRUCTURES = 400_000
"""Lists, objects and their fields. Each costs several times as much as a plain value."""

_BLOCK = 2**20  # bytes at a time


def parse_json(content: bytes) -> object:
    """Raises `InvalidInput` with a cause that goes on from "It is ...", or `TooLarge`."""
    if len(content) > MOST_STRUCTURES:
        _check_size(content)
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        if "control character" in cause:
            cause += r" (inside a string, write a line break as \n and a tab as \t)"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except (ValueError, RecursionError):
        cause = "it is nested too deeply, or holds a huge number"
    raise InvalidInput(f"not valid JSON: {cause}.")


def count_marks(content: bytes) -> Counter[str]:
    r"""How often each of `,:[{` stands outside the strings.

    >>> dict(count_marks(rb'{"a": ["b, \"c:", 1]}'))
    {',': 1, ':': 1, '[': 1, '{': 1}
    """
    # Without the escaped backslashes and quotes, every quote opens or closes a string.
    codes = np.frombuffer(content.replace(b"\\\\", b"").replace(b'\\"', b""), np.uint8)
    counts, starts_inside = Counter[str](), False
    for start in range(0, len(codes), _BLOCK):
        block = codes[start : start + _BLOCK]
        inside = np.logical_xor.accumulate(block == ord('"')) ^ starts_inside
        outside, starts_inside = block[~inside], inside[-1]
        counts.update({mark: int(np.count_nonzero(outside == ord(mark))) for mark in ",:[{"})
    return counts


def _check_size(content: bytes) -> None:
    marks = count_marks(content)
    if marks[","] > MOST_VALUES or marks.total() - marks[","] > MOST_STRUCTURES:
        raise TooLarge(
            f"The JSON has more than {MOST_VALUES:,} values, or {MOST_STRUCTURES:,} lists, objects"
            " and fields. Check its shape, or send the documents to /jobs as JSON Lines."
        )
