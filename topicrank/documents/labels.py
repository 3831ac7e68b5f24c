"""A document's reference keyphrases, and what other extractors made of it."""

from numbers import Real
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from topicrank.schema import Input


def text_or_other(value: Any) -> str:
    """Picks the branch of a union, so that an error names only that branch's fault."""
    return "<text>" if isinstance(value, str) else "<other>"


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _by_system(value: Any) -> Any:
    if isinstance(value, dict) and len(value) > _MOST_SYSTEMS:
        raise ValueError(f"must be a list of phrases, or up to {_MOST_SYSTEMS} such lists by name")
    return {"predictions": value} if isinstance(value, list) else value


def _without_score(value: Any) -> Any:
    """A phrase, as extractors give it: alone, in a pair with its score, or as our own keyphrase."""
    match value:
        case [str(phrase), Real()] | {"text": str(phrase)}:
            return phrase
    return value


_MOST_SYSTEMS = 20

# Lists stop at their first fault. Otherwise pydantic describes every item of a wrongly shaped one.
Phrase = Annotated[str, Field(max_length=2000)]
SystemName = Annotated[str, Field(min_length=1, max_length=100)]
Reference = Annotated[
    Annotated[Phrase, Tag("<text>")]
    | Annotated[list[Phrase], Field(fail_fast=True), Tag("<other>")],
    Discriminator(text_or_other),
]
References = Annotated[list[Reference], Field(fail_fast=True)]
Predictions = Annotated[
    list[Annotated[Phrase, BeforeValidator(_without_score)]], Field(fail_fast=True)
]
_AsSent = list[str | tuple[str, float]]


class Labels(Input):
    keyphrases: References | None = Field(
        None, description="The references. One that is a list matches any of its forms."
    )
    annotators: Annotated[list[References], Field(fail_fast=True)] | None = Field(
        None, max_length=100, description="In place of `keyphrases`, each annotator's references."
    )
    stemmed: bool = Field(False, description="Whether the references are already stems.")
    predictions: Annotated[
        dict[SystemName, Predictions],
        BeforeValidator(_by_system, json_schema_input_type=_AsSent | dict[str, _AsSent]),
    ] = Field(
        default_factory=dict,
        description="Another extractor's phrases or [phrase, score] pairs, best first. Name"
        " several in an object.",
    )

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
            list(map(as_list, references))
            for references in self.annotators or [self.keyphrases or []]
        ]
