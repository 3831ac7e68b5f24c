"""The parameters of a search for themes, the same over HTTP, in the command and in the library."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from topicrank.extraction.requests import N_OR_CAPITAL_N, CommonParameters, FixedCount
from topicrank.schema import Input
from topicrank.theme_analysis.grouping.bands import read_bands
from topicrank.theme_analysis.grouping.dates import DateOrder
from topicrank.theme_analysis.grouping.periods import Unit

MOST_EXAMPLES = 5000
"""In a codebook. One worker encodes them all."""
_MEANING_SLOWNESS = 20


def _one_line(text: str) -> str:
    if not text.split():
        raise ValueError("must not be blank")
    return " ".join(text.split())


_Text = Annotated[str, Field(max_length=2000), AfterValidator(_one_line)]


class CodebookTheme(Input):
    name: _Text
    examples: list[_Text] = Field(
        default_factory=list, description="Clauses or short texts that are of this theme."
    )


class ThemesParameters(CommonParameters):
    n: FixedCount = Field(
        20,
        validation_alias=N_OR_CAPITAL_N,
        description="How many themes to return at most, overall and for each group. `N` is"
        " accepted too.",
    )
    merge: Literal["words", "meaning"] = Field(
        "words",
        description="Count the same words together, or all the clauses that say the same thing.",
    )
    codebook: Annotated[list[CodebookTheme], Field(min_length=1, max_length=1000)] | None = Field(
        None, description="Count these themes, by meaning, in place of finding new ones."
    )
    assignments: bool = Field(False, description="Also give each document's themes.")
    group_by: Literal["value", Unit] = Field(
        "value", description="A period reads each document's `group` as a date."
    )
    bands: Annotated[list[Annotated[str, Field(max_length=50)]], Field(max_length=100)] | None = (
        Field(None, description="Read each `group` as a number, in bands such as `1-2` and `3+`.")
    )
    date_order: DateOrder | None = Field(
        None,
        description="How to read a date such as 01/02/2024, if the other dates do not settle it.",
    )
    collection: Literal["bundled"] | None = Field(
        None,
        description="What tells the words of this set from those of any text. A `profile` can"
        " instead.",
    )

    @model_validator(mode="before")
    @classmethod
    def _apply_a_codebook_by_meaning(cls, fields: Any) -> Any:
        has_codebook = isinstance(fields, dict) and fields.get("codebook") is not None
        return {"merge": "meaning", **fields} if has_codebook else fields

    @field_validator("codebook")
    @classmethod
    def _check_codebook(cls, codebook: list[CodebookTheme] | None) -> list[CodebookTheme] | None:
        if (examples := sum(len(theme.examples) for theme in codebook or ())) > MOST_EXAMPLES:
            raise ValueError(f"has {examples:,} examples, and the limit is {MOST_EXAMPLES:,}")
        return codebook

    @field_validator("bands")
    @classmethod
    def _check_bands(cls, bands: list[str] | None) -> list[str] | None:
        read_bands(bands or [])
        return bands

    @model_validator(mode="after")
    def _refuse_unused_fields(self) -> Self:
        if self.date_order and self.group_by == "value":
            raise ValueError("date_order needs group_by to be a period, such as month")
        if self.bands and self.group_by != "value":
            raise ValueError("bands are for numbers, so leave out group_by")
        if self.codebook and self.merge == "words":
            raise ValueError("a codebook is applied by meaning, so leave out merge")
        return self

    def slowness(self) -> int:
        return _MEANING_SLOWNESS if self.merge == "meaning" else 1

    def needs(self) -> set[str]:
        return {"frequencies"}
