"""A model: for each head, log-odds as a sum of linear terms, trees and hidden units over named columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from ..arrays import Array
from ..errors import NewwordError
from ..kernels.trees import DEPTH, add_trees

HEADS = ("word", "term")
LEAVES = 1 << DEPTH
NEVER = -60.0
"""The lowest log-odds."""


class Columns(Protocol):
    def __len__(self) -> int: ...
    def __getitem__(self, name: str, /) -> Array: ...
    def several(self, names: Sequence[str], /) -> list[Array]: ...
    def at_least(self, name: str, least: float, /) -> Array: ...


@dataclass(frozen=True)
class HiddenLayer:
    """Hidden units that a model's heads share. Each is a weighted sum of the features, or 0 if that is negative."""

    bounds: Array
    """Each feature's least and greatest value. It is clipped to them, since a sum has no limit of its own."""
    weights: Array
    """A row a unit."""
    biases: Array

    def units(self, features: Array) -> Array:
        clipped = np.clip(features, self.bounds[:, :1], self.bounds[:, 1:]).astype(np.float64)
        sums = self.weights.astype(np.float64) @ clipped + self.biases[:, None]
        units: Array = np.maximum(sums, 0).astype(np.float32)  # without the digits that vary with the batch
        return units


@dataclass(frozen=True)
class Head:
    intercept: float
    weights: Array
    """One for each feature."""
    tests: Array = field(default_factory=lambda: np.empty((0, LEAVES - 1), np.int64))
    """For each tree, the feature that each node tests."""
    limits: Array = field(default_factory=lambda: np.empty((0, LEAVES - 1), np.float32))
    leaves: Array = field(default_factory=lambda: np.empty((0, LEAVES), np.float32))
    unit_weights: Array = field(default_factory=lambda: np.empty(0, np.float32))
    """One for each hidden unit."""

    def log_odds(self, features: Array, units: Array | None = None) -> Array:
        """`features` has a row a feature, as `Model.matrix` gives it, and `units` a row a hidden unit."""
        totals = np.zeros(features.shape[1], np.float32)
        add_trees(features, self.tests, self.limits, self.leaves, totals)
        odds = totals.astype(np.float64) + self.intercept
        odds += _weighted_sum(self.weights, features)
        if units is not None:
            odds += _weighted_sum(self.unit_weights, units)
        return odds

    def adjusted(self, slope: float, intercept: float, weights: Array | float = 0.0) -> "Head":
        """The head whose log-odds are this one's times the slope, plus a linear term."""
        return replace(
            self,
            intercept=self.intercept * slope + intercept,
            weights=self.weights * slope + weights,
            leaves=(self.leaves * slope).astype(np.float32),
            unit_weights=(self.unit_weights * slope).astype(np.float32),
        )


@dataclass(frozen=True)
class Model:
    features: tuple[str, ...]
    heads: Mapping[str, Head]
    credits: tuple[str, ...] = ()
    screen: Mapping[str, float] = field(default_factory=dict)
    """Least values of columns. A candidate below one of them gets probability 0."""
    ranges: Array | None = None
    """Each feature's least and greatest value in training. A corpus's own range is then mapped onto this one."""
    layer: HiddenLayer | None = None
    lead: float | None = None
    """Where both heads are asked, the most by which the word head's log-odds may exceed the term head's.

    A segmenter keeps 黄瓜丝 whole, but only the term head has learnt that it is no entry for a dictionary.
    """
    refining: "Model | None" = None
    """The model that judges the shortlist again, once the tagger has read it."""
    tagging: "Model | None" = None
    """The model that has a head for each tag."""

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """All that it and its later stages read."""
        later = [column for stage in (self.refining, self.tagging) if stage for column in stage.columns]
        return (*self.features, *self.screen, *later)

    def matrix(self, columns: Columns) -> Array:
        features = np.empty((len(self.features), len(columns)), np.float32)
        for row, column in enumerate(columns.several(self.features)):
            if column.ndim != 1 or column.dtype.kind not in "biuf":
                name = self.features[row]
                raise NewwordError(f"the model needs the column {name!r}, which is no number: train it again")
            features[row] = column
        return features

    def passes(self, columns: Columns) -> Array:
        passed: Array = np.ones(len(columns), bool)
        for name, least in self.screen.items():
            passed &= columns.at_least(name, least)
        return passed

    def probabilities(self, columns: Columns, unit: str = "all") -> tuple[Array, Array]:
        """Of being a word, and of being a term, for a list of this unit."""
        model = self if unit == "all" or self.lead is None else replace(self, lead=None)
        word, term = probability(model.each_log_odds(self.matrix(columns), HEADS)) * self.passes(columns)
        return word, term

    def log_odds(self, features: Array, heads: Sequence[str]) -> Array:
        """Those of the highest of these heads."""
        highest: Array = self.each_log_odds(features, heads).max(axis=0)
        return highest

    def each_log_odds(self, features: Array, heads: Sequence[str]) -> Array:
        """A row for each of these heads."""
        odds = self.bare_log_odds(features, heads)
        if self.lead is not None and tuple(heads) == HEADS:
            odds[0] = np.minimum(odds[0], odds[1] + self.lead)
        if "term" in heads and "length" in self.features and "latin_units" in self.features:
            length, latin = (features[self.features.index(name)] for name in ("length", "latin_units"))
            odds[heads.index("term"), is_han_pair(length, latin)] = NEVER
        return odds

    def bare_log_odds(self, features: Array, heads: Sequence[str]) -> Array:
        """A row for each of these heads, from their weights and trees alone."""
        units = self.layer.units(features) if self.layer else None
        return np.stack([self.heads[name].log_odds(features, units) for name in heads])

    def mapped_from(self, ranges: Array) -> "Model":
        """The linear model for a corpus whose features have these ranges: each is mapped onto its training range."""
        assert self.ranges is not None
        spans = np.diff(ranges)[:, 0]
        own_spans = np.diff(self.ranges)[:, 0]
        scales = np.divide(own_spans, spans, out=np.ones(len(spans)), where=spans > 0)
        shifts = np.where(spans > 0, self.ranges[:, 0] - scales * ranges[:, 0], 0)
        heads = {
            name: replace(head, intercept=head.intercept + float(head.weights @ shifts), weights=head.weights * scales)
            for name, head in self.heads.items()
        }
        return replace(self, heads=heads, ranges=None)


def is_han_pair(length: Array, latin_units: Array) -> Array:
    """Two Han characters are at most one word, and never a term."""
    pairs: Array = (length <= 2) & (latin_units == 0)
    return pairs


def heads_of(unit: str) -> tuple[str, ...]:
    return HEADS if unit == "all" else (unit,)


def probability(log_odds: Array) -> Array:
    probabilities: Array = 1 / (1 + np.exp(-np.maximum(log_odds, NEVER)))
    return probabilities


def _weighted_sum(weights: Array, rows: Array) -> Array | float:
    """Added in order. A matrix product's rounding varies with the machine and with the number of candidates."""
    used = np.flatnonzero(weights)
    if not len(used):
        return 0.0
    terms = np.zeros((len(used), rows.shape[1] + 1))  # numpy would add up a lone column in another order
    np.multiply(weights[used, None], rows[used], out=terms[:, :-1])
    sums: Array = terms.sum(axis=0)[:-1]
    return sums
