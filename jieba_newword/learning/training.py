"""Fitting a model to a user's labels, and checking it on labels that it has not seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from .model import HEADS, Head, Model, probability
from .regression import fit_logistic

CLASSIC_FEATURES = ("count", "left_av", "right_av", "left_entropy", "right_entropy", "cohesion")
CLASSIC_SCREEN = {"count": 3.0, "cohesion": 3.0, "freedom": 1.0}
FOLDS = 5
RIDGE = 60.0
"""How hard the correction is pulled towards nothing. A few hundred labels outweigh it."""
ANCHOR_WEIGHT = 30.0
"""Unlabelled candidates, worth this many labels in all, hold the rest in place. The likeliest weigh most."""
FAIR_SAMPLE = 100
"""Fewer labels than these are mostly mistakes that caught the eye, so the anchors weigh more against them."""

Fit = Callable[[Array, Array], Model]
"""From features, a row each, and labels."""


@dataclass(frozen=True)
class Rates:
    true_positive: float
    """The share of words classed as words."""
    true_negative: float
    precision: float
    """The share of words among what is classed as words. NaN if nothing is."""

    @classmethod
    def of(cls, predicted: Array, labels: Array) -> "Rates":
        precision = float(labels[predicted].mean()) if predicted.any() else float("nan")
        return cls(float(predicted[labels].mean()), float((~predicted[~labels]).mean()), precision)


def adapt(model: Model, heads: tuple[str, ...], unlabelled: Array, features: Array, labels: Array) -> Model:
    """The model plus a linear correction, which a ridge keeps small while labels are few.

    One correction serves all the `heads`, because a label does not say whether it is about a word or a term.
    Where one head learns alone, the `lead` goes: it would undo that lesson, or pass it on to the other head.
    """
    both = np.hstack([features, unlabelled])
    odds = model.log_odds(both, heads)
    anchors = probability(odds[len(labels) :])
    targets = np.concatenate([labels, anchors])
    anchor_weight = ANCHOR_WEIGHT * max(FAIR_SAMPLE / len(labels), 1)
    weights = np.concatenate([np.ones(len(labels)), anchor_weight * anchors / max(anchors.sum(), 1)])
    intercept, correction = fit_logistic(both, targets, np.array([2.0, *[RIDGE] * len(both)]), odds, weights)
    adapted = {name: model.heads[name].adjusted(1, intercept, correction) for name in heads}
    return replace(model, heads={**model.heads, **adapted}, lead=model.lead if heads == HEADS else None)


def fit_classic(screen: Mapping[str, float], ranges: Array, features: Array, labels: Array) -> Model:
    """A regression from scratch in which words and non-words weigh the same, as the published procedure has them."""
    weights = np.where(labels, 0.5 / labels.mean(), 0.5 / (1 - labels.mean()))
    head = Head(*fit_logistic(features, labels, ridge=1.0, weights=weights))
    return Model(CLASSIC_FEATURES, dict.fromkeys(HEADS, head), screen=screen, ranges=ranges)


def cross_validated(fit: Fit, features: Array, labels: Array, heads: tuple[str, ...]) -> Array:
    """Each row's probability from a model fitted without it. The folds are fixed, and have both classes alike."""
    order = np.random.default_rng(0).permutation(len(labels))
    folds, odds = np.empty(len(labels), int), np.empty(len(labels))
    folds[order[np.argsort(labels[order], kind="stable")]] = np.arange(len(labels)) % FOLDS
    for held in (folds == fold for fold in np.unique(folds)):
        odds[held] = fit(features[:, ~held], labels[~held]).log_odds(features[:, held], heads)
    return probability(odds)
