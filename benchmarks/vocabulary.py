"""The vocabulary method beside Annif, and with a vocabulary of 500,000 labels.

python -m benchmarks.vocabulary DATA ANNIF_PYTHON [SPLIT]
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise
from pathlib import Path
from statistics import fmean

from threadpoolctl import threadpool_limits

import topicrank
from benchmarks.common import Document, figure, load, publish
from benchmarks.processes import ROOT, TOPICRANK, environment
from topicrank.extraction.results import Extraction
from topicrank.languages import get_language

PAGE, CORPUS = "vocabulary.md", "inspec-controlled"
ANNIF = {"ensemble": "MLLM with Omikuji", "mllm": "MLLM", "omikuji": "Omikuji", "tfidf": "TF-IDF"}
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1)
BATCH = 32  # documents, as in Annif's own commands
LARGE = 500_000  # labels
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")

Labels = list[list[str]]
"""The five best of each document."""
System = Callable[[list[list[str]]], tuple[Labels, float]]
"""Takes batches of texts, and gives their labels and its CPU seconds."""


@dataclass
class Bench:
    """The data, and a folder for profiles, which the command trains and the library runs."""

    folder: Path
    vocabulary: Path
    training: list[Document]
    scored: list[Document]

    def train(self, name: str, vocabulary: Path, documents: int) -> tuple[float, float]:
        """Its CPU seconds, and the peak megabytes of its largest process."""
        corpus = self.folder / "corpus.jsonl"
        corpus.write_text("\n".join(map(json.dumps, self.training[:documents])))
        command = [str(TOPICRANK), "train", f"--profile={name}", f"--vocabulary={vocabulary}"]
        variables = environment(profiles_dir=self.folder, workers=1) | ONE_THREAD
        process = subprocess.Popen(command + [str(corpus)] * (documents > 0), env=variables)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise RuntimeError(f"Training {name} failed")
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000

    def extract(self, profile: str, texts: list[str]) -> Iterator[Extraction]:
        return topicrank.Extractor(profiles_dir=self.folder).extract_many(
            texts, method="vocabulary", profile=profile, n=5, language="en"
        )

    def ours(self, profile: str, batches: list[list[str]]) -> tuple[Labels, float]:
        start = time.process_time()
        results = [result for batch in batches for result in self.extract(profile, batch)]
        labels = [[each.text for each in result.keyphrases] for result in results]
        return labels, time.process_time() - start

    def f_at_5(self, labels: Labels) -> str:
        """A concept counts only if it is the very one that was assigned."""
        pairs = zip(labels, (set(each["keyphrases"]) for each in self.scored), strict=True)
        scores = (2 * len(right & set(given)) / (len(given) + len(right)) for given, right in pairs)
        return f"{100 * fmean(scores):.1f}"


@dataclass
class Run:
    labels: Labels = field(default_factory=list)
    singly: list[float] = field(default_factory=list)
    """The ms a document of each turn in which they came one at a time."""
    in_batches: list[float] = field(default_factory=list)


def take_turns(bench: Bench, systems: dict[str, System], rotate: bool = False) -> dict[str, Run]:
    """Short turns give each system the same share of the machine's noise.

    Our profiles share the words that they have met, so to compare them, `rotate` which goes first.
    """
    for system in systems.values():
        system([[each["text"] for each in bench.training[:200]]])
    names, runs = list(systems), {name: Run() for name in systems}
    for turn, start in enumerate(range(0, len(bench.scored), BATCH)):
        texts = [each["text"] for each in bench.scored[start : start + BATCH]]
        is_batch, first = turn % 2, rotate * (turn // 2) % len(names)
        for name in names[first:] + names[:first]:
            labels, seconds = systems[name]([texts] if is_batch else [[text] for text in texts])
            run = runs[name]
            run.labels += labels
            (run.in_batches if is_batch else run.singly).append(1000 * seconds / len(texts))
    return runs


@contextmanager
def annif_systems(bench: Bench, python: str) -> Iterator[dict[str, System]]:
    command = [Path(python).absolute(), ROOT / "benchmarks" / "annif_projects.py"]
    pipe, variables = subprocess.PIPE, os.environ | ONE_THREAD
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=variables) as annif:

        def ask(backend: str, batches: list[list[str]]) -> tuple[Labels, float]:
            assert annif.stdout is not None
            print(json.dumps([backend, batches]), file=annif.stdin, flush=True)
            labels, seconds = json.loads(annif.stdout.readline())
            return labels, seconds

        labels = bench.vocabulary.read_text().splitlines()
        print(json.dumps([labels, bench.training]), file=annif.stdin, flush=True)
        yield {f"Annif, {title}": partial(ask, backend) for backend, title in ANNIF.items()}


def beside_annif(bench: Bench, python: str) -> None:
    bench.train("small-1000", bench.vocabulary, 1000)
    with annif_systems(bench, python) as annif:
        runs = take_turns(bench, {"**`vocabulary`**": partial(bench.ours, "small-1000")} | annif)
    rows = [
        [name, bench.f_at_5(run.labels), figure(fmean(run.singly)), figure(fmean(run.in_batches))]
        for name, run in runs.items()
    ]
    headers = ["System", "F@5", "CPU ms a document, one at a time", f"In batches of {BATCH}"]
    publish(PAGE, "annif", headers, rows)


def by_training_size(bench: Bench) -> None:
    """F@5, and how many of the concepts in each band of scores the indexers assigned."""
    rows = []
    for size in (0, 100, 350, 1000):
        bench.train(name := f"small-{size}", bench.vocabulary, size)
        results = list(bench.extract(name, [each["text"] for each in bench.scored]))
        outcomes = [
            (each.score, each.text in document["keyphrases"])
            for result, document in zip(results, bench.scored, strict=True)
            for each in result.keyphrases
        ]
        shares = (
            fmean(is_right for score, is_right in outcomes if low < score <= high)
            for low, high in pairwise(BANDS)
        )
        f1 = bench.f_at_5([[each.text for each in result.keyphrases] for result in results])
        rows.append([f"{size:,}", f1, *(f"{share:.0%}" for share in shares)])
    bands = (f"{low} to {high}" for low, high in pairwise(BANDS))
    publish(PAGE, "sizes", ["Indexed documents", "F@5", *bands], rows)


def large_thesaurus(data: Path, labels: list[str]) -> str:
    """The small vocabulary among phrases of real texts, so that most words are in some label."""
    skipped, choices = get_language("en").stop_words, random.Random(0)
    phrases: dict[str, None] = {}
    for corpus in ("krapivin", "pubmed", "papyrus-en"):
        for document in load(data, corpus, "train"):
            words = re.findall(r"[a-z]+|[^a-z\s]", document["text"].lower())
            for is_content, run in groupby(
                words, lambda each: len(each) > 2 and each not in skipped
            ):
                if is_content:
                    phrases[" ".join(list(run)[-4:])] = None
    others = choices.sample(sorted(phrases.keys() - labels), LARGE - len(labels))
    # Each concept has a broader one, and most have a synonym.
    concepts = [[label] for label in labels] + [
        others[at : at + 2] for at in range(0, len(others), 2)
    ]
    return "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n" + "".join(
        f"<urn:{number}> skos:broader <urn:{choices.randrange(len(concepts))}>"
        + "".join(
            f"; skos:{kind}Label {json.dumps(label)}@en"
            for kind, label in zip(("pref", "alt"), its_labels, strict=False)
        )
        + " .\n"
        for number, its_labels in enumerate(concepts)
    )


def at_scale(bench: Bench, data: Path) -> None:
    large = bench.folder / "large.ttl"
    large.write_text(large_thesaurus(data, bench.vocabulary.read_text().splitlines()))
    rows = []
    for size in (0, 1000):
        seconds, megabytes = bench.train(f"large-{size}", large, size)
        names = f"small-{size}", f"large-{size}"
        runs = take_turns(bench, {name: partial(bench.ours, name) for name in names}, rotate=True)
        usual, scaled = (fmean(run.singly + run.in_batches) for run in runs.values())
        rows.append([f"{size:,}", figure(seconds), figure(megabytes), f"{scaled / usual:.2f}×"])
    headers = ["Indexed documents", "CPU s to build", "Peak MB", "Time for a document"]
    publish(PAGE, "large", headers, rows)


def main(data: Path, annif_python: str, split: str = "test") -> None:
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        documents = load(data, CORPUS, "train"), load(data, CORPUS, split)
        bench = Bench(Path(folder), data / "vocabularies" / "inspec.txt", *documents)
        beside_annif(bench, annif_python)
        by_training_size(bench)
        at_scale(bench, data)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
