"""An evaluation as one self-contained HTML page."""

import base64
import io
import warnings

import numpy as np
from jinja2 import Environment, PackageLoader
from matplotlib import rc_context
from matplotlib.figure import Figure

from topicrank.evaluation.results import Comparison, Curve, Evaluation, Result

SIGNIFICANCE = 0.05
_COLOURS = [
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#e69f00",
    "#56b4e9",
    "#7b3294",
    "#444444",
    "#8c510a",
]
_TEMPLATES = Environment(
    loader=PackageLoader("topicrank.evaluation", "."),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["percent"] = lambda value: f"{100 * value:.1f}"


def render_report(evaluation: Evaluation, corpus: str) -> str:
    cutoffs = dict.fromkeys(result.n for result in evaluation.results)
    tables = [
        sorted(
            (result for result in evaluation.results if result.n == n),
            key=lambda result: -result.macro.f1,
        )
        for n in cutoffs
    ]
    return _TEMPLATES.get_template("report.html").render(
        corpus=corpus,
        tables=[
            [(result, _against(table[0], result, evaluation.comparisons)) for result in table]
            for table in tables
        ],
        errors=next((table for table in tables if table[0].n == 10), tables[0]),
        statistics=evaluation.statistics,
        curves=evaluation.curves,
        plot=_plot(evaluation.curves or []),
        significance=SIGNIFICANCE,
    )


def _against(best: Result, result: Result, comparisons: list[Comparison]) -> float | None:
    """The p-value of a result's difference from the best one."""
    pair = {best.label, result.label}
    tests = (
        test for test in comparisons if test.n == result.n and {test.first, test.second} == pair
    )
    return next((test.p_value for test in tests), None)


def _plot(curves: list[Curve]) -> str:
    """Precision against recall over lines of equal F, as in Hasan and Ng's Figure 1. Base64 SVG."""
    figure = Figure(figsize=(8.5, 5), layout="constrained")
    axes = figure.subplots()
    lines = []
    for number, curve in enumerate(curves):
        colour = _COLOURS[number % len(_COLOURS)]
        recall, precision = (
            100 * np.array([(p.macro.recall, p.macro.precision) for p in curve.points]).T
        )
        lines += axes.plot(
            recall,
            precision,
            color=colour,
            linestyle="-" if curve.parameter == "n" else "--",
            linewidth=1.8,
        )
        best = curve.best.macro
        axes.plot(
            100 * best.recall,
            100 * best.precision,
            "o",
            color=colour,
            markeredgecolor="white",
            markersize=8,
        )
    right, top = (
        min(102, max(5, 1.05 * limits[1])) for limits in (axes.get_xlim(), axes.get_ylim())
    )
    step = 10 if min(right, top) > 35 else 5
    for f in range(step, 100, step):
        recall = np.linspace(f / 2 + 0.01, max(right, f), 300)
        precision = f * recall / (2 * recall - f)
        axes.plot(recall, precision, color="#cccccc", linewidth=0.7, zorder=0)
        if f < right and precision[-1] < 0.96 * top:
            axes.annotate(
                f"F = {f}",
                (right, precision[-1]),
                (-3, 3),
                textcoords="offset points",
                ha="right",
                color="#777777",
                fontsize=8,
            )
    axes.set(xlim=(0, right), ylim=(0, top), xlabel="Recall (%)", ylabel="Precision (%)")
    axes.spines[["top", "right"]].set_visible(False)
    legend = figure.legend(
        lines, [curve.label[:40] for curve in curves], loc="outside right upper", frameon=False
    )
    for label in legend.get_texts():
        label.set_parse_math(False)
    svg = io.BytesIO()
    with (
        rc_context({"svg.hashsalt": "report"}),
        warnings.catch_warnings(action="ignore"),
    ):  # A label's glyph may be missing.
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return base64.b64encode(svg.getvalue()).decode()
