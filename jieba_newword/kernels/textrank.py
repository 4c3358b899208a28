"""TextRank's passes over a graph of words."""

import numpy as np

from .native import kernel
from .signatures import Vector


@kernel
def sweep(
    starts: Vector[np.int64],
    ends: Vector[np.int64],
    weights: Vector[np.float64],
    strengths: Vector[np.float64],
    damping: float,
    ranks: Vector[np.float64],
    received: Vector[np.float64],
) -> None:
    """Update every rank once, in place and in order, as jieba does: a node sees the new ranks of those before it.

    Each edge is stored once, under its earlier node, from `starts[node]` on. `received` begins as zeros.
    """
    for node in range(len(ranks)):
        total = received[node]
        for edge in range(starts[node], starts[node + 1]):
            other = ends[edge]
            times = 2 if other == node else 1  # a loop has two ends
            total += times * weights[edge] * ranks[other] / strengths[other]
        ranks[node] = 1 - damping + damping * total
        for edge in range(starts[node], starts[node + 1]):
            received[ends[edge]] += weights[edge] * ranks[node] / strengths[node]
