"""How far to trust a mean, and a difference between two."""

import numpy as np

from topicrank.arrays import Floats

RESAMPLES = 1000


def bootstrap_intervals(samples: Floats) -> Floats:
    """A 95% percentile interval for the mean of each row, from seeded resamples of the columns."""
    size = samples.shape[1]
    if not size:
        return np.zeros((len(samples), 2))
    random = np.random.default_rng(0)
    draws = (
        np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES)
    )
    return np.quantile([samples @ draw / size for draw in draws], (0.025, 0.975), axis=0).T


def paired_t_test(differences: Floats) -> tuple[float | None, float | None]:
    """Student's t and its two-sided p-value. Either is None where it is not defined."""
    from scipy.special import stdtr  # Slow to import.

    if len(differences) < 2:
        return None, None
    error = differences.std(ddof=1) / np.sqrt(len(differences))
    if error < 1e-12:  # With no spread to go by, only "no difference at all" can be said.
        return None, 1.0 if abs(differences.mean()) < 1e-12 else None
    t = float(differences.mean() / error)
    return t, float(2 * stdtr(len(differences) - 1, -abs(t)))
