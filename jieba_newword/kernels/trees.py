"""Evaluating boosted trees."""

import numpy as np

from .native import kernel
from .signatures import Matrix, Vector

DEPTH = 4
LANES = 256


@kernel
def add_trees(
    features: Matrix[np.float32],
    tests: Matrix[np.int64],
    limits: Matrix[np.float32],
    leaves: Matrix[np.float32],
    totals: Vector[np.float32],
) -> None:
    """Add each complete tree's leaf to each row's total. `features` has a row a feature.

    Node n has the children 2n + 1 and 2n + 2, the second for values above its limit. Every node is tested and
    the leaf picked without a branch, which compiles to vector instructions and beats walking down the tree.
    """
    for lane in range(0, len(totals), LANES):
        start = np.uint64(lane)
        for tree in range(len(tests)):
            test, limit, leaf = tests[tree], limits[tree], leaves[tree]
            for quarter in range(4):
                root_side, upper_side = quarter >> 1 == 1, quarter & 1 == 1
                upper, lower, first = 1 + (quarter >> 1), 3 + quarter, 7 + 2 * quarter
                root_values, upper_values, lower_values = (
                    features[test[0]],
                    features[test[upper]],
                    features[test[lower]],
                )
                left_values, right_values = features[test[first]], features[test[first + 1]]
                root_limit, upper_limit, lower_limit = limit[0], limit[upper], limit[lower]
                left_limit, right_limit = limit[first], limit[first + 1]
                a, b, c, d = leaf[4 * quarter], leaf[4 * quarter + 1], leaf[4 * quarter + 2], leaf[4 * quarter + 3]
                for step in range(min(LANES, len(totals) - lane)):
                    row = start + np.uint64(step)
                    left = b if left_values[row] > left_limit else a
                    right = d if right_values[row] > right_limit else c
                    value = right if lower_values[row] > lower_limit else left
                    here = ((root_values[row] > root_limit) == root_side) & (
                        (upper_values[row] > upper_limit) == upper_side
                    )
                    totals[row] += value if here else np.float32(0)
