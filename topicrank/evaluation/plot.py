"""Precision against recall over lines of equal F, as in Hasan and Ng's Figure 1.

This is the geometry alone. The report draws it as SVG that stretches to any width, so a place is
in percent of the plot, from its top left corner.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from topicrank.evaluation.results import Curve, Scores


class Place(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Axis:
    """From 0 to a round score, in percent."""

    end: int
    step: int

    @classmethod
    def reaching(cls, highest: float) -> Self:
        step = next((step for step in (1, 2, 5, 10) if highest <= 6 * step), 20)
        return cls(step * max(math.ceil(highest / step), 1), step)

    @property
    def ticks(self) -> range:
        return range(0, self.end + 1, self.step)

    def percent(self, score: float) -> float:
        return round(100 * score / self.end, 2)


@dataclass(frozen=True)
class Plot:
    recall: Axis
    precision: Axis

    @classmethod
    def around(cls, curves: list[Curve]) -> Self:
        scores = [point.macro for curve in curves for point in curve.points]
        return cls(
            Axis.reaching(100 * max(each.recall for each in scores)),
            Axis.reaching(100 * max(each.precision for each in scores)),
        )

    def place(self, scores: Scores) -> Place:
        return self._place(100 * scores.recall, 100 * scores.precision)

    def line(self, curve: Curve) -> list[Place]:
        return [self.place(point.macro) for point in curve.points]

    def lines_of_equal_f(self) -> dict[int, list[Place]]:
        """By F, a line from the top of the plot to its right edge."""
        top, right = self.precision.end, self.recall.end
        step = min(self.precision.step, self.recall.step, 10)
        highest_f = 2 * top * right / (top + right)
        return {
            f: [
                self._place(recall, _partner(recall, f))
                for recall in np.geomspace(_partner(top, f), right, 60).tolist()
            ]
            for f in range(step, math.ceil(highest_f), step)
        }

    def _place(self, recall: float, precision: float) -> Place:
        return Place(
            self.recall.percent(recall), self.precision.percent(self.precision.end - precision)
        )


def _partner(score: float, f: float) -> float:
    """The precision that gives this F with a recall, or the recall that does with a precision.

    >>> _partner(60, f=30)
    20.0
    """
    return f * score / (2 * score - f)
