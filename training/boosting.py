"""Boosted trees from LightGBM, rewritten as the complete trees that the product evaluates by itself."""

from typing import Any

import lightgbm
import numpy as np

from jieba_newword import Array
from jieba_newword.learning.model import DEPTH, LEAVES, Head

DIGITS = 4
"""Significant digits, which keep the file small."""
FAR = 1e9
"""A limit that no feature reaches."""


def boost(
    features: Array,
    labels: Array,
    weights: Array,
    trees: int,
    rate: float,
    least_rows: int,
    start: Array | None = None,
    random_splits: bool = True,
) -> Head:
    """With `start`, the trees learn what to add to those log-odds."""
    parameters = {
        "objective": "binary",
        "max_depth": DEPTH,
        "num_leaves": LEAVES,
        "learning_rate": rate,
        # Much randomness and small trees: what wins on a set that the model has never seen.
        "feature_fraction": 0.2,
        "bagging_fraction": 0.6,
        "bagging_freq": 1,
        "extra_trees": random_splits,
        "min_data_in_leaf": least_rows,
        "lambda_l2": least_rows / 2,
        "max_bin": 63,
        "use_missing": False,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbose": -1,
    }
    weights = weights / weights.mean()
    booster = lightgbm.train(parameters, lightgbm.Dataset(features.T, labels, weight=weights, init_score=start), trees)
    dumped = booster.dump_model()["tree_info"]
    tests, values = np.zeros((len(dumped), LEAVES - 1), np.int64), np.zeros((len(dumped), 2 * LEAVES - 1), np.float32)
    for tree, description in enumerate(dumped):
        _fill(description["tree_structure"], 0, tests[tree], values[tree])
    return Head(0.0, np.zeros(len(features)), tests, values[:, : LEAVES - 1].copy(), values[:, LEAVES - 1 :].copy())


def joined(first: Head, second: Head) -> Head:
    """The sum of two heads, whose hidden units, if both have some, lie side by side."""
    tests, limits, leaves = (np.concatenate([vars(first)[n], vars(second)[n]]) for n in ("tests", "limits", "leaves"))
    unit_weights = np.concatenate([first.unit_weights, second.unit_weights])
    intercept = first.intercept + second.intercept
    return Head(intercept, first.weights + second.weights, tests, limits, leaves.round(DIGITS), unit_weights)


def narrowed(head: Head, features: tuple[str, ...], others: tuple[str, ...]) -> Head:
    """A head of trees alone, over other features. Those of its own that are not among them count as 0."""
    places = np.array([others.index(name) if name in others else -1 for name in features])[head.tests]
    limits = np.where(places < 0, np.where(head.limits < 0, -FAR, FAR), head.limits).astype(np.float32)
    return Head(head.intercept, np.zeros(len(others)), np.maximum(places, 0), limits, head.leaves)


def _fill(node: dict[str, Any], place: int, tests: Array, values: Array) -> None:
    """A leaf above the last level is copied to every place below it."""
    if place >= len(tests):
        values[place] = round(node["leaf_value"], DIGITS)
        return
    if "split_feature" in node:
        tests[place], values[place] = node["split_feature"], float(f"{node['threshold']:.{DIGITS}g}")
    _fill(node.get("left_child", node), 2 * place + 1, tests, values)
    _fill(node.get("right_child", node), 2 * place + 2, tests, values)
