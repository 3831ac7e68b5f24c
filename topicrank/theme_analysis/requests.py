"""The parameters of a search for themes, the same over HTTP, in the command and in the library."""

from typing import Literal, Self

from pydantic import Field, model_validator

from topicrank.extraction.requests import N_OR_CAPITAL_N, CommonParameters, FixedCount
from topicrank.theme_analysis.dates import DateOrder


class ThemesParameters(CommonParameters):
    n: FixedCount = Field(
        20,
        validation_alias=N_OR_CAPITAL_N,
        description="How many themes to return at most, overall and for each group. `N` is"
        " accepted too.",
    )
    group_by: Literal["value", "month"] = Field(
        "value", description="`month` reads each document's `group` as a date."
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

    @model_validator(mode="after")
    def _refuse_an_unused_order(self) -> Self:
        if self.date_order and self.group_by != "month":
            raise ValueError("date_order needs group_by to be month")
        return self

    def needs(self) -> set[str]:
        return {"frequencies"}
