"""What a process that does linguistic work keeps loaded."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

from app.settings import Settings
from topicrank.documents.formats.files import read_text
from topicrank.extraction.requests import CommonParameters, Source
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.collection import Collection
from topicrank.profiles.profile import load_profile, profile_folder
from topicrank.text.analysis import Analysis, analyse
from topicrank.text.language import resolve_language
from topicrank.text.pipelines import BUNDLED, load_pipeline


@dataclass(frozen=True, slots=True)
class Prepared:
    """A document read and analysed, ready for any number of methods."""

    text: str
    analysis: Analysis
    model: str


class Toolkit:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        names = BUNDLED | settings.pipelines
        self.pipelines = {
            language: load_pipeline(language, name) for language, name in names.items()
        }
        self.seconds: defaultdict[str, float] = defaultdict(float)
        """Time spent in each stage."""
        self._lap_start = 0.0

    def prepare(self, source: Source, parameters: CommonParameters) -> Prepared:
        self.start_lap()
        text = read_text(source.content, source.format, self.settings.max_text_chars)
        pipeline = self.pipelines[resolve_language(source.language, text, self.pipelines)]
        self.end_lap("read")
        analysis = analyse(text, pipeline, parameters.rules())
        self.end_lap("analyse")
        return Prepared(text, analysis, pipeline.model)

    def background(
        self, language: str, parameters: CommonParameters, request: Mapping[str, Collection] | None
    ) -> BackgroundData:
        if parameters.profile:
            folder = profile_folder(self.settings.profiles_dir, parameters.profile)
            return BackgroundData(language, load_profile(folder))
        return BackgroundData(language, request=request)

    def start_lap(self) -> None:
        self._lap_start = perf_counter()

    def end_lap(self, stage: str) -> None:
        start, self._lap_start = self._lap_start, perf_counter()
        self.seconds[stage] += self._lap_start - start
