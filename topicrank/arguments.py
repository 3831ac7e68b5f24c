"""The keywords of the public functions, for editors and type checkers.

The models in `extraction.requests` and `evaluation.requests` describe and check them.
"""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

Method = str | dict[str, Any]
"""A name, or `{"name": ..., "options": ..., "label": ...}`."""
Cutoff = int | Literal["all"]


class CommonArguments(TypedDict, total=False):
    language: str
    format: Literal["text", "html", "markdown"]
    content: Literal["main", "all"]
    stop_words: Sequence[str] | set[str] | frozenset[str]
    min_words: int
    max_words: int
    candidates: Literal["terms", "paper"]
    linked_compounds: bool
    collection: Literal["bundled", "request"] | None
    profile: str | None


class ExtractArguments(CommonArguments, total=False):
    method: str
    options: dict[str, Any]
    n: int
    offset_unit: Literal["codepoint", "utf16"]


class EvaluateArguments(CommonArguments, total=False):
    method: Method | Sequence[Method]
    n: Cutoff | Sequence[Cutoff]
    present_only: bool
    annotators: Literal["union", "average"]
    curves: bool
    details: bool
    common_errors: bool
