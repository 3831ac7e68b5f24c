"""Whether themes are what people tag, and what they cost. It rewrites docs/themes.md's tables.

DATA/tables/reviews.csv has the columns `review` and `rating`.
"""

import csv
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import topicrank
from benchmarks.common import Document, figure, load, publish
from benchmarks.processes import TOPICRANK, environment
from topicrank.text.keys import key_of

PAGE = "themes.md"
TOP = 20
SIZES = (1_000, 100_000)


def tag_overlap(data: Path) -> None:
    """On the dev splits. The weights were chosen on the training splits."""
    questions = load(data, "stackexchange", "dev")
    for question in questions:
        question["group"] = question["id"].partition("-")[0]
    themes = topicrank.themes(questions, n=TOP, language="en")
    rows = [_overlap("stackexchange", questions, themes.themes)]
    for site in themes.groups:
        own = [question for question in questions if question["group"] == site.name]
        rows.append(_overlap(f"stackexchange, what sets {site.name} apart", own, site.themes))
    news = load(data, "guardian", "dev")
    rows.append(_overlap("guardian", news, topicrank.themes(news, n=TOP, language="en").themes))
    headers = ["Set", "Documents", "Themes", "Counting `topicrank`", "Counting `learned`"]
    publish(PAGE, "tags", headers, rows)


def _overlap(name: str, documents: list[Document], themes: list[topicrank.Theme]) -> list[object]:
    tags = {key_of(tag, "en") for document in documents for tag in document["keyphrases"]}
    lists = [[theme.key for theme in themes]]
    for method in ("topicrank", "learned"):
        results = topicrank.extract_many(documents, method=method, language="en")
        counts = Counter(phrase.key for result in results for phrase in result.keyphrases)
        lists.append([key for key, _ in counts.most_common(TOP)])
    return [name, len(documents), *(len(tags.intersection(keys)) for keys in lists)]


def cost(data: Path) -> None:
    rows = []
    with TemporaryDirectory() as folder:
        table, report = Path(folder, "reviews.csv"), Path(folder, "report.html")
        for size in SIZES:
            write_reviews(data, table, size)
            command = [TOPICRANK, "themes", str(table), "--report", str(report)]
            rows.append([f"{size:,}", *map(figure, _measure(command))])
    publish(PAGE, "cost", ["Reviews", "Seconds", "CPU seconds", "Peak MB"], rows)


def write_reviews(data: Path, table: Path, size: int) -> None:
    """Real reviews, each with an order number and a made-up word, so that no two are the same."""
    with (data / "tables" / "reviews.csv").open(encoding="utf-8") as file:
        reviews = list(csv.DictReader(file))
    chance = random.Random(0)
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["group", "text"])
        for number, review in enumerate(chance.choices(reviews, k=size)):
            word = "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=7))
            writer.writerow([review["rating"], f"{review['review']} ({word}, {number})"])


def _measure(command: list[str]) -> tuple[float, float, float]:
    """Its seconds, and the CPU seconds and peak megabytes of all its processes together."""
    started, megabytes, cpu_seconds = time.monotonic(), 0.0, dict[int, float]()
    quiet = subprocess.DEVNULL
    with psutil.Popen(command, env=environment(workers=2), stdout=quiet, stderr=quiet) as parent:
        while parent.poll() is None:
            try:
                family = [parent, *parent.children(recursive=True)]
                cpu_seconds |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
                megabytes = max(megabytes, sum(p.memory_full_info().pss for p in family) / 1e6)
            except psutil.NoSuchProcess:  # One has just ended.
                continue
            time.sleep(0.5)
    if parent.returncode > 1:  # It is 1 because a few reviews are in Spanish.
        raise RuntimeError(f"The command ended with status {parent.returncode}.")
    return time.monotonic() - started, sum(cpu_seconds.values()), megabytes


if __name__ == "__main__":
    for part in sys.argv[2:] or ("tags", "cost"):
        {"tags": tag_overlap, "cost": cost}[part](Path(sys.argv[1]))
