"""Logistic regression by Newton's method, with a ridge that pulls it towards a given model."""

import numpy as np

from ..arrays import Array
from .model import probability

MOST_STEPS = 50


def fit_logistic(
    features: Array, labels: Array, ridge: Array | float, offset: Array | float = 0.0, weights: Array | float = 1.0
) -> tuple[float, Array]:
    """The intercept and the weights, to be added to `offset`. `features` has a row a feature.

    `ridge` applies to features of unit variance: one value, or one for the intercept and then one for each feature.
    """
    mean, spread = features.mean(axis=1, dtype=float), features.std(axis=1, dtype=float)
    spread = np.where(spread > 1e-6, spread, np.inf)  # a constant feature gets no weight
    design = np.vstack([np.ones(len(labels)), (features - mean[:, None]) / spread[:, None]])
    penalty, fitted = np.broadcast_to(ridge, len(design)), np.zeros(len(design))

    def loss(coefficients: Array) -> float:
        odds = offset + coefficients @ design
        return float(np.sum(weights * (np.logaddexp(0, odds) - labels * odds)) + penalty @ coefficients**2 / 2)

    for _ in range(MOST_STEPS):
        predicted = probability(offset + fitted @ design)
        gradient = design @ (weights * (predicted - labels)) + penalty * fitted
        step = np.linalg.solve(
            (design * (weights * predicted * (1 - predicted))) @ design.T + np.diag(penalty), gradient
        )
        while loss(fitted - step) > loss(fitted) and np.abs(step).max() > 1e-9:
            step /= 2
        fitted -= step
        if np.abs(step).max() < 1e-6:
            break
    scaled = fitted[1:] / spread
    return float(fitted[0] - scaled @ mean), scaled
