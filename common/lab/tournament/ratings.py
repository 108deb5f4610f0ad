"""Ratings from a table of results, by the Bradley-Terry model. The order of the matches plays no part."""

from collections.abc import Sequence
from math import log

import numpy as np

from common.lab.statistics import Z

AVERAGE = 1500
SCALE = 400 / log(10)
"""As in chess: a lead of 400 means ten wins for each loss."""
MAX_STEPS = 200


def rate(points: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
    """Each player's rating and its 95% margin. `points[a][b]` is a's wins over b, plus half the draws."""
    won = np.array(points, dtype=float)
    count = len(won)
    # One imagined draw, shared out among the others, keeps the rating of an unbeaten player finite.
    won += (1 - np.eye(count)) * 0.5 / max(count - 1, 1)
    played, strength = won + won.T, np.zeros(count)
    for _ in range(MAX_STEPS):  # Newton's method on the likelihood
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        spread = played * chance * (1 - chance)
        covariance = np.linalg.inv(np.diag(spread.sum(axis=1)) - spread + 1 / count) - 1 / count
        step = covariance @ (won - played * chance).sum(axis=1)
        strength += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < 1e-9:
            break
    margins = Z * SCALE * np.sqrt(np.abs(np.diag(covariance)))
    ratings = AVERAGE + SCALE * strength
    return list(zip(ratings.round(1).tolist(), margins.round(1).tolist(), strict=True))
