"""What runs in a worker: the library's use cases, with each result written as JSON there."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from topicrank.documents.formats.reading import ReadingWarning
from topicrank.documents.source import DocumentError, DocumentId, Failure, Source
from topicrank.evaluation.counts import DocumentCounts
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.evaluation.scoring import score
from topicrank.evaluation.summary import summarise
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.extraction.extract import extract
from topicrank.extraction.graph import export_graph, to_graphml
from topicrank.extraction.requests import ExtractParameters, GraphParameters
from topicrank.extraction.work import AnyDocument, Result, Work, attempt
from topicrank.profiles.background import BackgroundData
from topicrank.schema import from_json, to_json
from topicrank.theme_analysis.merge import find_themes
from topicrank.theme_analysis.phrases import DocumentPhrases, find_phrases
from topicrank.theme_analysis.requests import ThemesParameters


def attempt_each(
    step: Callable[[AnyDocument], Result], documents: Sequence[AnyDocument | Failure]
) -> list[Result | Failure]:
    if not isinstance(step, Work):
        return [attempt(step, document) for document in documents]
    # On short texts, one stage at a time is a tenth quicker, as the processor's caches stay warm.
    analysed = [attempt(step.analyse, d) if isinstance(d, Source) else d for d in documents]
    return [attempt(step, document) for document in analysed]


@dataclass
class _WithWarnings:
    warnings: list[ReadingWarning]


def warnings_in(result: bytes) -> list[ReadingWarning]:
    """Those in one document's JSON. Few have any, so the rest are not parsed."""
    return from_json(_WithWarnings, result).warnings if b'"warnings":[{' in result else []


def extraction_json(
    document: AnalysedDocument, parameters: ExtractParameters, background: BackgroundData
) -> bytes:
    return to_json(extract(document, parameters, background))


def graph_json(
    document: AnalysedDocument, parameters: GraphParameters, background: BackgroundData
) -> bytes:
    """Node-link JSON, or GraphML as a JSON string, since the cache holds only JSON."""
    graph = export_graph(document, parameters, background)
    return to_json(graph if parameters.output == "json" else to_graphml(graph))


def counts_json(
    document: AnalysedDocument, parameters: EvaluateParameters, background: BackgroundData
) -> bytes:
    return to_json(score(document, parameters, background))


def evaluation_json(
    scored: Sequence[tuple[DocumentId | None, bytes]],
    parameters: EvaluateParameters,
    errors: list[DocumentError] | None = None,
) -> bytes:
    """Merge what `counts_json` gave for each document."""
    documents = [replace(from_json(DocumentCounts, counts), id=id_) for id_, counts in scored]
    return to_json(replace(summarise(documents, parameters), errors=errors or None))


def phrases_json(
    document: AnalysedDocument, parameters: ThemesParameters, background: BackgroundData
) -> bytes:
    return to_json(find_phrases(document, parameters, background))


def themes_json(
    outcomes: Sequence[tuple[DocumentId | None, str | None, bytes | Failure]],
    parameters: ThemesParameters,
) -> bytes:
    """Merge what `phrases_json` gave for each document, which comes with its id and group."""

    def read() -> Iterator[DocumentPhrases | DocumentError]:
        for id_, group, outcome in outcomes:
            if isinstance(outcome, Failure):
                yield outcome.reported()
            else:
                yield replace(from_json(DocumentPhrases, outcome), id=id_, group=group)

    return to_json(find_themes(read, parameters))
