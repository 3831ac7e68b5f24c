"""The extraction use case: an analysed document and parameters give keyphrases."""

from itertools import islice

from topicrank.extraction.analyser import AnalysedDocument
from topicrank.extraction.keyphrases import concept_keyphrases, ranked_keyphrases
from topicrank.extraction.requests import ExtractParameters
from topicrank.extraction.results import Extraction
from topicrank.extraction.use_case import UseCase
from topicrank.methods.base import Ranking
from topicrank.methods.nesting import best_distinct
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData
from topicrank.text.offsets import wide_characters


def extract(
    document: AnalysedDocument, parameters: ExtractParameters, background: BackgroundData
) -> Extraction:
    source, tokens = document.source, document.analysis.tokens
    wide = wide_characters(document.text) if parameters.offset_unit == "utf16" else []
    ranking = METHODS[parameters.method].rank(document.analysis, parameters.options, background)
    if isinstance(ranking, Ranking):
        best = best_distinct(document.analysis, ranking, parameters.n)
        keyphrases = ranked_keyphrases(tokens, best, wide)
    else:
        keyphrases = concept_keyphrases(tokens, islice(ranking, parameters.n), wide)
    is_as_sent = (
        isinstance(source.content, str) and source.format == "text" and not source.has_title
    )
    return Extraction(
        id=source.id,
        language=document.analysis.language,
        method=parameters.method,
        document_hash=source.digest(),
        model=document.model,
        profile_version=background.profile_version,
        keyphrases=keyphrases,
        warnings=document.warnings,
        text=None if is_as_sent else document.text,
    )


EXTRACTION = UseCase(name="extract", parameters=ExtractParameters, step=extract)
