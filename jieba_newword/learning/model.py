"""A model and its file: for each head, log-odds as a sum of linear terms and trees over named columns."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from ..arrays import Array
from ..errors import NewwordError
from ..kernels.trees import DEPTH, LANES, add_trees
from ..runtime.folders import data_file

FORMAT, VERSION = "jieba-newword model", 1
HEADS = ("word", "term")
OWN_COLUMNS = ("score", "unit", "word_probability", "term_probability")
"""These come from the model, so it cannot read them."""
LEAVES = 1 << DEPTH
NEVER = -60.0
"""The lowest log-odds."""


class Columns(Protocol):
    def __len__(self) -> int: ...
    def __getitem__(self, name: str, /) -> Array: ...
    def at_least(self, name: str, least: float, /) -> Array: ...


@dataclass(frozen=True)
class Head:
    intercept: float
    weights: Array
    """One for each feature."""
    tests: Array = field(default_factory=lambda: np.empty((0, LEAVES - 1), np.int64))
    """For each tree, the feature that each node tests."""
    limits: Array = field(default_factory=lambda: np.empty((0, LEAVES - 1), np.float32))
    leaves: Array = field(default_factory=lambda: np.empty((0, LEAVES), np.float32))

    def log_odds(self, features: Array) -> Array:
        """`features` has a row a feature, as `Model.matrix` gives it."""
        size = features.shape[1]
        padded = np.zeros((len(features), size + -size % LANES), np.float32)
        padded[:, :size] = features
        totals = np.zeros(padded.shape[1], np.float32)
        add_trees(padded, self.tests, self.limits, self.leaves, totals)
        odds = totals[:size].astype(np.float64) + self.intercept
        for feature in np.flatnonzero(self.weights):  # not a matrix product, whose rounding varies with the machine
            odds += self.weights[feature] * features[feature]
        return odds

    def adjusted(self, slope: float, intercept: float, weights: Array | float = 0.0) -> "Head":
        """The head whose log-odds are this one's times the slope, plus a linear term."""
        leaves = (self.leaves * slope).astype(np.float32)
        return Head(self.intercept * slope + intercept, self.weights * slope + weights, self.tests, self.limits, leaves)


@dataclass(frozen=True)
class Model:
    features: tuple[str, ...]
    heads: Mapping[str, Head]
    credits: tuple[str, ...] = ()
    screen: Mapping[str, float] = field(default_factory=dict)
    """Least values of columns. A candidate below one of them gets probability 0."""
    ranges: Array | None = None
    """Each feature's least and greatest value in training. A corpus's own range is then mapped onto this one."""

    def matrix(self, columns: Columns) -> Array:
        features = np.empty((len(self.features), len(columns)), np.float32)
        for row, name in enumerate(self.features):
            if columns[name].ndim != 1 or columns[name].dtype.kind not in "biuf":
                raise NewwordError(f"the model needs the column {name!r}, which is no number: train it again")
            features[row] = columns[name]
        return features

    def passes(self, columns: Columns) -> Array:
        passed: Array = np.ones(len(columns), bool)
        for name, least in self.screen.items():
            passed &= columns.at_least(name, least)
        return passed

    def probabilities(self, columns: Columns) -> tuple[Array, Array]:
        """Of being a word, and of being a term."""
        features, passed = self.matrix(columns), self.passes(columns)
        word, term = (probability(self.log_odds(features, (name,))) * passed for name in HEADS)
        return word, term

    def log_odds(self, features: Array, heads: Sequence[str]) -> Array:
        """Those of the highest of these heads. Two Han characters are at most one word, and never a term."""
        odds = {name: self.heads[name].log_odds(features) for name in heads}
        if "term" in odds and "length" in self.features and "latin_units" in self.features:
            length, latin = (features[self.features.index(name)] for name in ("length", "latin_units"))
            odds["term"][(length <= 2) & (latin == 0)] = NEVER
        highest: Array = np.max(list(odds.values()), axis=0)
        return highest

    def mapped_from(self, ranges: Array) -> "Model":
        """The linear model for a corpus whose features have these ranges: each is mapped onto its training range."""
        assert self.ranges is not None
        spans, own_spans = np.diff(ranges)[:, 0], np.diff(self.ranges)[:, 0]
        scales = np.divide(own_spans, spans, out=np.ones(len(spans)), where=spans > 0)
        shifts = np.where(spans > 0, self.ranges[:, 0] - scales * ranges[:, 0], 0)
        heads = {
            name: replace(head, intercept=head.intercept + float(head.weights @ shifts), weights=head.weights * scales)
            for name, head in self.heads.items()
        }
        return replace(self, heads=heads, ranges=None)

    @cached_property
    def text(self) -> str:
        """The model's file."""
        heads = {
            name: {"intercept": head.intercept} | {part: _listed(getattr(head, part)) for part in _ARRAYS}
            for name, head in self.heads.items()
        }
        fields = {"format": FORMAT, "version": VERSION, "credits": self.credits, "features": self.features}
        fields |= {
            "screen": self.screen,
            "ranges": None if self.ranges is None else self.ranges.tolist(),
            "heads": heads,
        }
        lines = (f"{json.dumps(name)}:{json.dumps(value, separators=(',', ':'))}" for name, value in fields.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


_ARRAYS = ("weights", "tests", "limits", "leaves")


def heads_of(unit: str) -> tuple[str, ...]:
    return HEADS if unit == "all" else (unit,)


def probability(log_odds: Array) -> Array:
    probabilities: Array = 1 / (1 + np.exp(-np.maximum(log_odds, NEVER)))
    return probabilities


def load_model(path: Path | None = None) -> Model:
    """By default the shipped one."""
    path = path or data_file("model.json")
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] != FORMAT:
            raise ValueError
        if fields["version"] != VERSION:
            raise NewwordError(
                f"{path} is a model of format version {fields['version']}, and this release reads version {VERSION}: "
                "upgrade jieba-newword, or train the model again"
            )
        return _parse(fields)
    except NewwordError:
        raise
    except OSError as error:
        raise NewwordError(f"cannot read the model {path}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise NewwordError(f"{path} is not a model file, or is damaged: `jieba-newword train` writes one") from None


def _parse(fields: dict[str, Any]) -> Model:
    """The kernel checks no bounds, so every shape and index is checked here."""
    features, heads = tuple(map(str, fields["features"])), {}
    for name in HEADS:
        head = fields["heads"][name]
        trees = len(head["tests"])
        heads[name] = parsed = Head(
            float(head["intercept"]),
            np.array(head["weights"], np.float64).reshape(len(features)),
            np.array(head["tests"], np.int64).reshape(trees, LEAVES - 1),
            np.array(head["limits"], np.float32).reshape(trees, LEAVES - 1),
            np.array(head["leaves"], np.float32).reshape(trees, LEAVES),
        )
        finite = np.isfinite(parsed.intercept + parsed.weights.sum() + parsed.leaves.sum())
        if not finite or ((parsed.tests < 0) | (parsed.tests >= len(features))).any():
            raise ValueError
    ranges = None if fields["ranges"] is None else np.array(fields["ranges"], np.float64).reshape(len(features), 2)
    screen = {str(name): float(least) for name, least in fields["screen"].items()}
    if {*features, *screen} & set(OWN_COLUMNS):
        raise ValueError
    return Model(features, heads, tuple(fields["credits"]), screen, ranges)


def _listed(array: Array) -> Any:
    """Through text, which gives the fewest digits that still tell a 32-bit number from its neighbours."""
    return (array.astype(str).astype(np.float64) if array.dtype == np.float32 else array).tolist()
