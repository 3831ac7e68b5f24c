"""The extraction use case: an analysed document and parameters give keyphrases."""

from itertools import islice

import numpy as np

from topicrank.arrays import Ints
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.extraction.requests import ExtractParameters
from topicrank.extraction.results import Extraction, Keyphrase, Occurrence
from topicrank.methods.base import Ranking, Suggestion
from topicrank.methods.nesting import best_distinct
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData
from topicrank.text.keys import key_of
from topicrank.text.offsets import to_utf16
from topicrank.text.words import fold


def extract(
    document: AnalysedDocument, parameters: ExtractParameters, background: BackgroundData
) -> Extraction:
    source = document.source
    ranking = METHODS[parameters.method].rank(document.analysis, parameters.options, background)
    if isinstance(ranking, Ranking):
        best = best_distinct(document.analysis, ranking, parameters.n)
        keyphrases = _keyphrases(document, best, parameters)
    else:
        keyphrases = _concepts(document, list(islice(ranking, parameters.n)), parameters)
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


def _keyphrases(
    document: AnalysedDocument, ranking: Ranking, parameters: ExtractParameters
) -> list[Keyphrase]:
    """The best phrases as the document writes them, with their variants and occurrences."""
    phrases, best = ranking.phrases, ranking.order

    # By occurrence: the rank of the keyphrase that stands for it, or -1. A phrase stands for its
    # whole topic, if the method has topics.
    topic_of_phrase = np.arange(len(phrases)) if ranking.topics is None else ranking.topics
    rank_of_topic = np.full(len(phrases), -1)
    rank_of_topic[topic_of_phrase[best]] = np.arange(len(best))
    ranks = rank_of_topic[topic_of_phrase[phrases.numbers]]

    # From here on, arrays hold only the occurrences that a keyphrase stands for.
    shown = (ranks >= 0).nonzero()[0]
    ranks, firsts, lengths = ranks[shown], phrases.firsts[shown], phrases.lengths[shown]
    is_itself = phrases.numbers[shown] == best[ranks]
    tokens = document.analysis.tokens
    starts, ends = _offsets(
        document, tokens.starts[firsts], tokens.ends[firsts + lengths - 1], parameters
    )

    language, texts = document.analysis.language, document.analysis.first_written(phrases, best)
    keyphrases = [
        Keyphrase(text, key_of(text, language), score, [], [])
        for text, score in zip(texts, ranking.scores.tolist(), strict=True)
    ]
    forms: list[list[str]] = [[] for _ in keyphrases]
    written = document.analysis.written(firsts, lengths)
    for rank, form, itself, start, end in zip(
        ranks.tolist(), written, is_itself.tolist(), starts.tolist(), ends.tolist(), strict=True
    ):
        forms[rank].append(form)
        if itself:
            keyphrases[rank].occurrences.append(Occurrence(start, end))
    for keyphrase, its_forms in zip(keyphrases, forms, strict=True):
        if len(its_forms) > 1:
            keyphrase.variants = distinct_forms([keyphrase.text, *its_forms])[1:]
    return keyphrases


def _concepts(
    document: AnalysedDocument, suggestions: list[Suggestion], parameters: ExtractParameters
) -> list[Keyphrase]:
    """Each concept's preferred label, with the document's own words for it as its variants."""
    text, language = document.analysis.tokens.source.text, document.analysis.language
    spans = np.array([span for each in suggestions for span in each.spans], np.intp).reshape(-1, 2)
    starts, ends = _offsets(document, spans[:, 0], spans[:, 1], parameters)
    occurrences = map(Occurrence, starts.tolist(), ends.tolist())
    return [
        Keyphrase(
            each.label,
            key_of(each.label, language),
            each.score,
            distinct_forms([each.label, *(text[start:end] for start, end in each.spans)])[1:],
            list(islice(occurrences, len(each.spans))),
            id=each.id,
        )
        for each in suggestions
    ]


def _offsets(
    document: AnalysedDocument, starts: Ints, ends: Ints, parameters: ExtractParameters
) -> tuple[Ints, Ints]:
    """Spans of the cleaned text, as the caller counts them."""
    starts, ends = document.analysis.tokens.source.original_spans(starts, ends)
    if parameters.offset_unit == "utf16":
        starts, ends = to_utf16(document.text, np.stack((starts, ends)))
    return starts, ends


def distinct_forms(forms: list[str]) -> list[str]:
    """The first of each set of forms that differ only in letter case."""
    first: dict[str, str] = {}
    for form in dict.fromkeys(forms):
        first.setdefault(fold(form), form)
    return list(first.values())
