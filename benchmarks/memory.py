"""The service's memory over 100,000 documents of ever-new words."""

import random
import string
from pathlib import Path

from benchmarks.common import publish
from benchmarks.processes import Server

STEP, DOCUMENTS = 20_000, 120_000


def main(data: Path) -> None:
    choose = random.Random(0).choices

    def document() -> dict[str, str]:
        words = ("".join(choose(string.ascii_lowercase, k=8)) for _ in range(20))
        return {
            "text": " ".join(f"The {word} of the {next(words)} was found." for word in words),
            "language": choose(["en", "fr"])[0],
        }

    peaks = []
    with Server(workers=2) as server:
        for _ in range(0, DOCUMENTS, STEP):
            readings = []
            for _ in range(STEP // 500):
                server.http.post(
                    "/extract/batch", json={"documents": [document() for _ in range(500)]}
                ).raise_for_status()
                readings.append(server.megabytes())
            peaks.append(max(readings))
    headers = [f"{done:,}" for done in range(STEP, DOCUMENTS + 1, STEP)]
    publish(
        "benchmarks.md",
        "memory",
        ["Documents", *headers, "Growth"],
        [["Peak PSS, MB", *map(round, peaks), f"{max(peaks) / peaks[0] - 1:.1%}"]],
    )
