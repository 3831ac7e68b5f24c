"""The themes use case: find each document's phrases, and merge them into themes."""

from topicrank.extraction.use_case import MergingUseCase
from topicrank.theme_analysis.checks import checked
from topicrank.theme_analysis.merge import find_themes
from topicrank.theme_analysis.phrases import DocumentPhrases, find_phrases
from topicrank.theme_analysis.requests import ThemesParameters

THEMES = MergingUseCase(
    name="themes",
    parameters=ThemesParameters,
    group_column="group",
    check=checked,
    step=find_phrases,
    step_result=DocumentPhrases,
    merge=find_themes,
)
