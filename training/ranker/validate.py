"""Judge the network without a test split: on dev documents, and with each corpus left out."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

import topicrank
from benchmarks.common import publish
from benchmarks.processes import ROOT
from topicrank.documents.source import Source, or_raise
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.evaluation.scoring import score
from topicrank.evaluation.summary import summarise
from topicrank.extraction.analyser import Analyser
from topicrank.extraction.work import Work
from topicrank.methods.base import Ranking
from topicrank.methods.learned.method import calibrated
from topicrank.methods.nesting import best_distinct
from topicrank.profiles.network import LABELLING_STYLES, STYLES, Network, Style
from topicrank.training.learning import hold_out
from training import corpora
from training.ranker.build import raw_scores, train
from training.ranker.recipe import CORPORA
from training.ranker.tables import Corpora, Described, describe

PAGE = "learned.md"
MOST_DOCUMENTS = 400
CLASSICAL = ["topicrank", "tfidf", "singlerank", "multipartiterank", "positionrank"]
BANDS = (0, 0.1, 0.2, 0.4, 0.6, 1)


def validate(data: Path, network: Network, training: Corpora, held_out: Corpora) -> None:
    """`network` learned from `training` alone."""
    sources = {
        name: _dev_documents(data, name) for name, part in CORPORA.items() if not part.cut_from
    }
    dev = {name: describe(its) for name, its in sources.items()}
    bands = [f"{low}–{high}" for low, high in pairwise(BANDS)]
    rows = [_calibration(network, style, dev) for style in STYLES]
    publish(PAGE, "calibration", ["Score", *bands], rows)

    rows, networks_without = [], dict[str, Network]()
    for name in sources:
        part = CORPORA[name]
        if (family := _family(name)) not in networks_without:
            networks_without[family] = train(_without(family, training), _without(family, held_out))
        styles: list[Style] = [part.style, "auto"]
        systems = [
            (each, style) for each in (network, networks_without[family]) for style in styles
        ]
        rows.append([name, part.style, *_compare(systems, sources[name])])
        print(rows[-1], flush=True)
    headers = ["Corpus", "Style", "Stated", "`auto`", "Left out: stated", "Left out: `auto`"]
    publish(PAGE, "dev", [*headers, "Best classical method"], rows)


def show_styles() -> None:
    """The bundled network's answers for the text that the page quotes."""
    lines = (ROOT / "docs" / PAGE).read_text().splitlines()
    title, *body = (line[2:] for line in lines if line.startswith("> "))
    rows = []
    for style in LABELLING_STYLES:
        text, options = f"{title}\n{' '.join(body)}", {"style": style}
        found = topicrank.extract(text, method="learned", n=6, options=options).keyphrases
        rows.append([f"`{style}`", "; ".join(each.text for each in found)])
    publish(PAGE, "styles", ["`style`", "The best six"], rows)


def _dev_documents(data: Path, corpus: str) -> list[Source]:
    """Its dev split, or else what training held out."""
    if (data / "corpora" / corpus / "dev.jsonl.gz").exists():
        return list(islice(corpora.split(data, corpus, "dev"), MOST_DOCUMENTS))
    return hold_out(corpora.labelled(data, corpus))[1]


def _family(corpus: str) -> str:
    """A corpus in two languages is left out in both."""
    return corpus.partition("-")[0]


def _without(family: str, described: Corpora) -> Corpora:
    return {name: documents for name, documents in described.items() if _family(name) != family}


def _top_ten(network: Network, style: Style, document: Described) -> Ranking:
    raw, example = raw_scores(network, style, document), document.example
    ranking = calibrated(example.candidates.phrases, raw, network.calibration(style))
    return best_distinct(example.analysis, ranking, 10)


def _compare(systems: list[tuple[Network, Style]], sources: list[Source]) -> list[str]:
    """Each system's F@10, and the best classical method's, under /evaluate's rules."""
    predicted = []
    for source in sources:
        assert source.labels is not None
        predictions = {str(number): list[str]() for number in range(len(systems))}
        for document in describe([source]):
            for number, system in enumerate(systems):
                best = _top_ten(*system, document)
                written = document.example.analysis.first_written(best.phrases, best.order)
                predictions[str(number)] = written
        labels = source.labels.model_copy(update={"predictions": predictions})
        predicted.append(replace(source, labels=labels))
    parameters = EvaluateParameters.model_validate({"method": CLASSICAL})
    counts = Work(score, parameters, Analyser({})).on_many(predicted)
    results = summarise(list(map(or_raise, counts)), parameters).results
    best_classical = max(results[: len(CLASSICAL)], key=lambda result: result.macro.f1)
    return [
        *(f"{100 * result.macro.f1:.1f}" for result in results[len(CLASSICAL) :]),
        f"{100 * best_classical.macro.f1:.1f} `{best_classical.method}`",
    ]


def _calibration(network: Network, style: Style, dev: Mapping[str, list[Described]]) -> list[str]:
    """For each band of scores, the share of the top ten that are references."""
    outcomes = list[tuple[float, bool]]()
    for name, documents in dev.items():
        for document in documents if style in ("auto", CORPORA[name].style) else ():
            best = _top_ten(network, style, document)
            outcomes += zip(best.scores, document.example.is_keyphrase[best.order], strict=True)
    bands = (
        [hit for chance, hit in outcomes if low <= chance < high] for low, high in pairwise(BANDS)
    )
    return [f"`{style}`", *(f"{sum(hits) / len(hits):.2f}" for hits in bands)]
