"""What defines a use case. The library, the routes, the command and jobs all drive these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from topicrank.documents.records import References
from topicrank.documents.source import DocumentError, Failure, Source
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.extraction.requests import CommonParameters
from topicrank.profiles.background import BackgroundData
from topicrank.schema import to_json

Parameters = TypeVar("Parameters", bound=CommonParameters)
Result = TypeVar("Result")
Merged = TypeVar("Merged")

Sources = Iterable[Source | Failure]
Step = Callable[[AnalysedDocument, Parameters, BackgroundData], Result]
Outcomes = Callable[[], Iterable[Result | DocumentError]]
"""Each call goes through the documents' outcomes again, in the same order."""


def unchecked(documents: Sources, parameters: CommonParameters) -> Sources:
    return documents


@dataclass(frozen=True, kw_only=True)
class UseCase(Generic[Parameters, Result]):
    """Gives a result for each document."""

    name: str
    """Sets its results apart from others' in a cache."""
    parameters: type[Parameters]
    step: Step[Parameters, Result]
    """Runs on one document, in any process."""
    references: References = "ignored"
    group_column: str | None = None
    """The usual field of a record's group, if groups mean anything here."""
    check: Callable[[Sources, Parameters], Sources] = unchecked
    """Passes the documents on before any work on them. It may fail one, or refuse them all."""
    stops_at_failure: bool = False
    """Whether one document's error is raised, and so stops the rest."""

    @property
    def json_step(self) -> Step[Parameters, bytes]:
        """For a step that runs in another process, or whose result is stored."""
        return partial(_as_json, self.step)


@dataclass(frozen=True, kw_only=True)
class MergingUseCase(UseCase[Parameters, Result], Generic[Parameters, Result, Merged]):
    """Merges the documents' results into one. Until then, they are kept as JSON."""

    step_result: type[Result]
    merge: Callable[[Outcomes[Result], Parameters], Merged]


def _as_json(step: Callable[..., object], *arguments: object) -> bytes:
    return to_json(step(*arguments))
