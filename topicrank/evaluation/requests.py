"""What an evaluation takes."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from topicrank.extraction.requests import (
    N_OR_CAPITAL_N,
    CommonParameters,
    Count,
    Document,
    MethodName,
    MethodOptions,
    Source,
    validated_later,
)
from topicrank.methods.registry import METHODS
from topicrank.schema import Input


def _shape(value: Any) -> str:
    return "<text>" if isinstance(value, str) else "<other>"


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_specs(value: Any) -> Any:
    return [{"name": item} if isinstance(item, str) else item for item in _as_list(value)]


Phrase = Annotated[str, Field(max_length=2000)]
Label = Annotated[str, Field(min_length=1, max_length=100)]
Reference = Annotated[
    Annotated[Phrase, Tag("<text>")] | Annotated[list[Phrase], Tag("<other>")],
    Discriminator(_shape),
]
Cutoff = Annotated[
    Annotated[Literal["all"], Tag("<text>")] | Annotated[Count, Tag("<other>")],
    Discriminator(_shape),
]


class Labels(Input):
    keyphrases: list[Reference] | None = None
    """The references. One that is a list matches any of its forms."""
    annotators: list[list[Reference]] | None = Field(None, max_length=100)
    """In place of `keyphrases`, each annotator's references."""
    stemmed: bool = False
    """Whether the references are already stems."""
    predictions: Annotated[
        dict[Label, list[Phrase]],
        BeforeValidator(
            lambda value: {"predictions": value} if isinstance(value, list) else value,
            json_schema_input_type=list[str] | dict[str, list[str]],
        ),
    ] = Field(default_factory=dict, max_length=20)
    """Another extractor's phrases, best first, to score too. Name several in an object."""

    @model_validator(mode="after")
    def _need_references(self) -> Self:
        if (self.keyphrases is None) == (self.annotators is None):
            raise ValueError(
                "give either keyphrases or annotators; use [] for a document without references"
            )
        return self

    def reference_sets(self) -> list[list[list[str]]]:
        """For each annotator, each reference's forms."""
        return [
            list(map(_as_list, references))
            for references in self.annotators or [self.keyphrases or []]
        ]


class LabelledDocument(Labels, Document):
    def source(self, defaults: CommonParameters, limit: int) -> Source:
        plain = super().source(defaults, limit)
        return Source(plain.content, plain.format, plain.language, self.only(Labels))


class MethodSpec(Input):
    name: MethodName
    options: MethodOptions
    label: Label | None = None
    """Names it in the results. By default, its name and any options that were changed."""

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
    ] = Field("topicrank", validate_default=True, max_length=30)
    """One method or several. Give [] to score only the documents' `predictions`."""
    n: Annotated[
        list[Cutoff], BeforeValidator(_as_list, json_schema_input_type=Cutoff | list[Cutoff])
    ] = Field(
        10, validate_default=True, validation_alias=N_OR_CAPITAL_N, min_length=1, max_length=100
    )
    """How many phrases to score, or several such numbers. `all` scores a whole set."""
    present_only: bool = False
    """Leave out the references that the text does not hold."""
    annotators: Literal["union", "average"] = "union"
    """Score against all annotators' references at once, or against each one's and average."""
    curves: bool = False
    """Add each method's precision-recall curve."""
    details: bool = False
    """Add each document's hits and misses."""
    common_errors: bool = False
    """Add the commonest false positives and false negatives."""

    @model_validator(mode="after")
    def _need_distinct_labels(self) -> Self:
        titles = [spec.title for spec in self.method]
        if len(set(titles)) < len(titles):
            raise ValueError(
                "two methods have the same label; remove one, or give each its own label"
            )
        return self

    def needs(self) -> set[str]:
        return {METHODS[spec.name].needs for spec in self.method}

    def chosen_collection(self) -> str | None:
        return None if self.profile else self.collection or "request"


class EvaluateRequest(EvaluateParameters):
    documents: list[Annotated[Any, validated_later(LabelledDocument)]] = Field(min_length=1)
