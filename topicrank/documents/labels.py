"""A document's reference keyphrases, and what other extractors made of it."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from topicrank.schema import Input


def text_or_other(value: Any) -> str:
    """Picks the branch of a union, so that an error names only that branch's fault."""
    return "<text>" if isinstance(value, str) else "<other>"


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Phrase = Annotated[str, Field(max_length=2000)]
SystemName = Annotated[str, Field(min_length=1, max_length=100)]
Reference = Annotated[
    Annotated[Phrase, Tag("<text>")] | Annotated[list[Phrase], Tag("<other>")],
    Discriminator(text_or_other),
]


class Labels(Input):
    keyphrases: list[Reference] | None = None
    """The references. One that is a list matches any of its forms."""
    annotators: list[list[Reference]] | None = Field(None, max_length=100)
    """In place of `keyphrases`, each annotator's references."""
    stemmed: bool = False
    """Whether the references are already stems."""
    predictions: Annotated[
        dict[SystemName, list[Phrase]],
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
            list(map(as_list, references))
            for references in self.annotators or [self.keyphrases or []]
        ]
