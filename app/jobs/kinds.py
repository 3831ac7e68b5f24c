"""What each kind of job takes, and does to a document."""

from dataclasses import dataclass
from typing import Any

from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.requests import CommonParameters, ExtractParameters
from topicrank.extraction.work import UseCase
from topicrank.theme_analysis.requests import ThemesParameters

from ..runtime.tasks import counts_json, extraction_json, phrases_json
from .store import Kind


@dataclass(frozen=True)
class JobKind:
    parameters: type[CommonParameters]
    use_case: UseCase[Any, bytes]


KINDS: dict[Kind, JobKind] = {
    "extract": JobKind(ExtractParameters, extraction_json),
    "evaluate": JobKind(EvaluateParameters, counts_json),
    "themes": JobKind(ThemesParameters, phrases_json),
}


def kind_of(parameters: CommonParameters) -> Kind:
    return next(name for name, kind in KINDS.items() if isinstance(parameters, kind.parameters))
