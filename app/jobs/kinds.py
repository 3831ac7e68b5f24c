"""The use cases that a job can run."""

from dataclasses import replace
from typing import Any

from topicrank.evaluation.use_case import EVALUATION
from topicrank.extraction.extract import EXTRACTION
from topicrank.extraction.requests import CommonParameters
from topicrank.extraction.use_case import UseCase, unchecked
from topicrank.theme_analysis.use_case import THEMES

from .store import Kind

KINDS: dict[Kind, UseCase[Any, Any]] = {
    "extract": EXTRACTION,
    # A job is too long to lose to one bad document, so its evaluation lists them in `errors`.
    "evaluate": replace(EVALUATION, check=unchecked, stops_at_failure=False),
    "themes": THEMES,
}


def kind_of(parameters: CommonParameters) -> Kind:
    return next(name for name, kind in KINDS.items() if isinstance(parameters, kind.parameters))
