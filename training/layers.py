"""One hidden layer under several heads, fitted by Adam with dropout. It errs in other places than trees do."""

import numpy as np

from jieba_newword import Array
from jieba_newword.learning.model import Head, HiddenLayer, probability

EPOCHS, BATCH, WARM_UP = 16, 256, 50
RATE, DECAY, DROPOUT = 2e-3, 0.6, 0.2
REACH = 4
"""Standard deviations, beyond which a feature is clipped."""
DIGITS = 3
"""Significant digits, which keep the file small."""


def fit_layer(
    features: Array, labels: Array, weights: Array, units: int, epochs: int = EPOCHS, seed: int = 0
) -> tuple[HiddenLayer, list[Head]]:
    """`labels` and `weights` have a row a head. An example teaches nothing to a head where its weight is 0."""
    mean = features.mean(axis=1)
    spread = features.std(axis=1)
    spread[spread < 1e-3] = np.inf  # a feature that never varied gets no weight
    standard = np.clip((features.T - mean) / spread, -REACH, REACH).astype(np.float32)
    inner, biases, outer, intercepts = _descend(standard, labels.T.astype(np.float32), weights.T, units, epochs, seed)

    reach = REACH * np.nan_to_num(spread, posinf=0)
    scaled = _rounded(inner.T / spread)
    layer = HiddenLayer(_rounded(np.column_stack([mean - reach, mean + reach])), scaled, biases - scaled @ mean)
    none = np.zeros(len(features))
    pairs = zip(intercepts.tolist(), _rounded(outer.T), strict=True)
    return layer, [Head(intercept, none, unit_weights=unit_weights) for intercept, unit_weights in pairs]


def _descend(inputs: Array, labels: Array, weights: Array, units: int, epochs: int, seed: int) -> list[Array]:
    chance = np.random.default_rng(seed)
    heads = labels.shape[1]
    shapes = {(inputs.shape[1], units): 0.02, (units,): 0, (units, heads): 0.1, (heads,): 0}
    parameters = [chance.normal(0, scale, shape).astype(np.float32) for shape, scale in shapes.items()]
    means = [np.zeros_like(parameter) for parameter in parameters]
    squares = [np.zeros_like(parameter) for parameter in parameters]
    order = np.concatenate([chance.permutation(len(inputs)) for _ in range(epochs)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, rows in enumerate(batches, 1):
        kept = chance.random(inputs[rows].shape, np.float32) > DROPOUT
        gradients = _gradients(parameters, inputs[rows] * kept / (1 - DROPOUT), labels[rows], weights[rows])
        rate = RATE * min(1, step / WARM_UP) * (1 - step / len(batches))
        for parameter, gradient, mean, square in zip(parameters, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            if parameter.ndim > 1:
                parameter *= 1 - rate * DECAY
            parameter -= rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)
    return parameters


def _gradients(parameters: list[Array], inputs: Array, labels: Array, weights: Array) -> list[Array]:
    inner, biases, outer, intercepts = parameters
    hidden = np.maximum(inputs @ inner + biases, 0)
    errors = ((probability(hidden @ outer + intercepts) - labels) * weights / len(inputs)).astype(np.float32)
    hidden_errors = errors @ outer.T * (hidden > 0)
    return [inputs.T @ hidden_errors, hidden_errors.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)]


def _rounded(values: Array) -> Array:
    return np.array([float(f"{value:.{DIGITS}g}") for value in values.ravel()], np.float32).reshape(values.shape)
