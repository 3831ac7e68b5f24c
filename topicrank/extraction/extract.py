"""The extraction use case: a prepared document and parameters give keyphrases."""

import numpy as np
from pydantic_core import to_json

from topicrank.extraction.requests import ExtractParameters, Source
from topicrank.extraction.results import Extraction, Keyphrase
from topicrank.extraction.toolkit import Prepared
from topicrank.methods.base import Ranking
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData
from topicrank.text.offsets import to_utf16
from topicrank.text.words import fold


def extract(
    source: Source, document: Prepared, parameters: ExtractParameters, background: BackgroundData
) -> bytes:
    """An `Extraction`, as JSON."""
    ranking = METHODS[parameters.method].rank(document.analysis, parameters.options, background)
    result: Extraction = {
        "language": document.analysis.language,
        "method": parameters.method,
        "document_hash": source.digest(),
        "model": document.model,
        "keyphrases": _keyphrases(document, ranking, parameters),
    }
    if source.format != "text" or isinstance(source.content, bytes):
        result["text"] = document.text
    return to_json(result)


def _keyphrases(
    document: Prepared, ranking: Ranking, parameters: ExtractParameters
) -> list[Keyphrase]:
    phrases, best = ranking.phrases, ranking.order[: parameters.n]
    groups = np.arange(len(phrases)) if ranking.topics is None else ranking.topics
    places = np.full(len(phrases), -1)
    places[groups[best]] = np.arange(len(best))
    places = places[groups[phrases.numbers]]
    shown = (places >= 0).nonzero()[0]
    places, firsts, lengths = places[shown], phrases.firsts[shown], phrases.lengths[shown]

    tokens = document.analysis.tokens
    starts, ends = tokens.source.original_spans(
        tokens.starts[firsts], tokens.ends[firsts + lengths - 1]
    )
    if parameters.offset_unit == "utf16":
        starts, ends = to_utf16(document.text, np.stack((starts, ends)))
    keyphrases: list[Keyphrase] = [
        {"text": "", "score": score, "variants": [], "occurrences": []}
        for score in ranking.scores[: parameters.n].tolist()
    ]
    forms: list[list[str]] = [[] for _ in keyphrases]
    is_chosen = phrases.numbers[shown] == best[places]
    written = document.analysis.written(firsts, lengths)
    for place, form, chosen, start, end in zip(
        places.tolist(), written, is_chosen.tolist(), starts.tolist(), ends.tolist(), strict=True
    ):
        forms[place].append(form)
        if chosen:
            keyphrase = keyphrases[place]
            keyphrase["text"] = keyphrase["text"] or form
            keyphrase["occurrences"].append({"start": start, "end": end})
    for keyphrase, its_forms in zip(keyphrases, forms, strict=True):
        if len(its_forms) > 1:
            keyphrase["variants"] = distinct_forms([keyphrase["text"], *its_forms])[1:]
    return keyphrases


def distinct_forms(forms: list[str]) -> list[str]:
    """The first of each set of forms that differ only in letter case."""
    first: dict[str, str] = {}
    for form in dict.fromkeys(forms):
        first.setdefault(fold(form), form)
    return list(first.values())
