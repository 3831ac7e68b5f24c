"""Time, F@10 and peak memory beside other extractors, on one core."""

from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from benchmarks.common import figure, load, publish
from benchmarks.processes import ROOT, Server
from benchmarks.systems import OURS, PEERS, fastest_runs

CORPORA = {
    "inspec": "Inspec abstract",
    "wikinews-fr": "WikiNews article",
    "duc2001": "DUC article",
    "semeval2010": "SemEval paper",
}
WARM_UP = {"en": "inspec", "fr": "termith-fr"}
FAST, ROUNDS = ["topicrank", "learned", "rapid-textrank"], 5
"""A fast system's best round counts, since noise only ever adds time."""
LABEL_PLACES = {
    "topicrank": ((6, -8), "left"),
    **dict.fromkeys(("learned", "neural", "yake"), ((0, 7), "center")),
}
"""Where a name stands beside its dot, if not under it, so that no two overlap."""


def main(data: Path) -> None:
    rows, points = [], {title: dict[str, tuple[float, float]]() for title in CORPORA.values()}
    with Server(workers=1) as judge:
        for corpus, title in CORPORA.items():
            documents = load(data, corpus)
            language, texts = documents[0]["language"], [each["text"] for each in documents]
            warm_up = [each["text"] for each in load(data, WARM_UP[language], "train")[:200]]
            warm_up.append(
                " ".join(warm_up[:15])
            )  # A long text, so that no import is left to time.
            runs = fastest_runs([*OURS, *PEERS, *FAST * (ROUNDS - 1)], language, warm_up, texts)
            for name, run in runs.items():
                done = len(run["seconds"])
                scored = [
                    {**each, "predictions": phrases}
                    for each, phrases in zip(documents, run["phrases"], strict=False)
                ]
                (result,) = judge.http.post(
                    "/evaluate", json={"documents": scored, "method": []}
                ).json()["results"]
                ms, f1 = 1000 * fmean(run["seconds"]), 100 * result["macro"]["f1"]
                ratios = [
                    f"{figure(sum(run['seconds']) / sum(runs[ours]['seconds'][:done]))}×"
                    for ours in OURS
                ]
                rows.append(
                    [
                        title * (name == OURS[0]),
                        f"**{name}**" if name in OURS else name,
                        done,
                        figure(ms),
                        *ratios,
                        f"{f1:.1f}",
                        round(run["megabytes"]),
                    ]
                )
                points[title][name] = ms, f1
    draw(points)
    against = [f"Against `{name}`" for name in OURS]
    headers = ["", "System", "Documents", "ms", *against, "F@10", "Peak MB"]
    publish("benchmarks.md", "peers", headers, rows)


def draw(points: dict[str, dict[str, tuple[float, float]]]) -> None:
    """By corpus and system: its milliseconds and its F@10."""
    plot = Figure(figsize=(11, 3.2), layout="constrained")
    panels = plot.subplots(1, len(points), sharey=True)
    for (title, systems), axes in zip(points.items(), panels, strict=True):
        for name, point in systems.items():
            axes.plot(*point, "o", color="#2f57c4" if name in OURS else "#888888", markersize=8)
            offset, side = LABEL_PLACES.get(name, ((0, -14), "center"))
            axes.annotate(name, point, offset, textcoords="offset points", ha=side, fontsize=8)
        axes.set(title=title, xscale="log", xlabel="CPU ms a document", ylim=(0, 55))
        axes.margins(x=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    plot.axes[0].set_ylabel("F@10 (%)")
    plot.savefig(ROOT / "docs" / "quality-speed.png", dpi=110)
