"""The parameters of an evaluation."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from topicrank.documents.labels import SystemName, as_list, text_or_other
from topicrank.extraction.requests import (
    N_OR_CAPITAL_N,
    CommonParameters,
    Count,
    MethodName,
    MethodOptions,
)
from topicrank.methods.registry import METHODS
from topicrank.schema import Input

_MOST_METHODS = 30


def _as_specs(value: Any) -> Any:
    if len(items := as_list(value)) > _MOST_METHODS:
        raise ValueError(f"name at most {_MOST_METHODS} methods")
    return [{"name": item} if isinstance(item, str) else item for item in items]


Cutoff = Annotated[
    Annotated[Literal["all"], Tag("<text>")] | Annotated[Count, Tag("<other>")],
    Discriminator(text_or_other),
]


class MethodSpec(Input):
    name: MethodName = Field(description="One of the methods that extract.")
    options: MethodOptions
    label: SystemName | None = Field(
        None,
        description="Names it in the results. By default, its name and any options that were"
        " changed.",
    )

    @property
    def title(self) -> str:
        changed = self.options.model_dump(exclude_defaults=True)
        return self.label or " ".join(
            [self.name, *(f"{key}={value}" for key, value in changed.items())]
        )


class EvaluateParameters(CommonParameters):
    method: Annotated[
        list[MethodSpec],
        BeforeValidator(
            _as_specs,
            json_schema_input_type=MethodName | MethodSpec | list[MethodName | MethodSpec],
        ),
    ] = Field(
        "topicrank",
        validate_default=True,
        max_length=_MOST_METHODS,
        description="One method or several. Give [] to score only the documents' `predictions`.",
    )
    n: Annotated[
        list[Cutoff], BeforeValidator(as_list, json_schema_input_type=Cutoff | list[Cutoff])
    ] = Field(
        10,
        validate_default=True,
        validation_alias=N_OR_CAPITAL_N,
        min_length=1,
        max_length=100,
        description="How many phrases to score, or several such numbers. `all` scores a whole set.",
    )
    present_only: bool = Field(
        False, description="Leave out the references that the text does not hold."
    )
    annotators: Literal["union", "average"] = Field(
        "union",
        description="Score against all annotators' references at once, or against each one's and"
        " average.",
    )
    curves: bool = Field(False, description="Add each method's precision-recall curve.")
    details: bool = Field(False, description="Add each document's hits and misses.")
    common_errors: bool = Field(
        False, description="Add the commonest false positives and false negatives."
    )

    @model_validator(mode="after")
    def _need_distinct_labels(self) -> Self:
        titles = [spec.title for spec in self.method]
        if len(set(titles)) < len(titles):
            raise ValueError(
                "two methods have the same label; remove one, or give each its own label"
            )
        return self

    def slowness(self) -> int:
        return max((METHODS[spec.name].slowness for spec in self.method), default=1)

    def needs(self) -> set[str]:
        return {METHODS[spec.name].needs for spec in self.method}

    def chosen_collection(self) -> str | None:
        return None if self.profile else self.collection or "request"
