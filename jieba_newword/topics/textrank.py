"""TextRank (Mihalcea and Tarau, 2004), with the window, damping and passes of `jieba.analyse.textrank`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..kernels.textrank import sweep
from .sparse import summed

REACH = 4
"""A token is linked to the next four, among which punctuation and unranked tokens count."""
DAMPING = 0.85
PASSES = 10
NODE_BITS = 32
NO_NODE = -1


@dataclass(frozen=True)
class Graph:
    """How often each two nodes stand near each other."""

    pairs: Array
    """Distinct and in rising order, each packed in one number with the lower node first."""
    weights: Array

    @classmethod
    def of_neighbours(cls, neighbours: Iterable[tuple[Array, Array]]) -> "Graph":
        """From arrays of nodes, two by two. A place at which either has NO_NODE gives no link."""
        packed = [(np.minimum(*two) << NODE_BITS) | np.maximum(*two) for two in neighbours]
        return cls(*np.unique(np.concatenate([pairs[pairs >= 0] for pairs in packed]), return_counts=True))

    @classmethod
    def merged(cls, graphs: Iterable["Graph"]) -> "Graph":
        """The links of all of them."""
        none = np.empty(0, np.int64)
        return cls(*summed(((graph.pairs, graph.weights) for graph in graphs), (none, none)))

    def renumbered(self, numbers: Array) -> "Graph":
        """With a new number for each node, which must keep their order."""
        lower, higher = self._ends()
        return Graph((numbers[lower] << NODE_BITS) | numbers[higher], self.weights)

    def among(self, chosen: Array) -> "Graph":
        """The links between these nodes."""
        lower, higher = self._ends()
        kept = chosen[lower] & chosen[higher]
        return Graph(self.pairs[kept], self.weights[kept])

    def strengths(self, size: int) -> Array:
        """How many links each of so many nodes has."""
        lower, higher = self._ends()
        strengths: Array = np.bincount(lower, self.weights, size) + np.bincount(higher, self.weights, size)
        return strengths.astype(float)

    def ranks(self, start: Array) -> Array:
        """Each node's rank, from these first values."""
        lower, higher = self._ends()
        starts = np.append(0, np.cumsum(np.bincount(lower, minlength=len(start))))
        strengths = self.strengths(len(start))
        ranks = np.array(start, float)
        for _ in range(PASSES):
            sweep(starts, higher, self.weights, strengths, DAMPING, ranks, np.zeros(len(start)))
        return ranks

    def _ends(self) -> tuple[Array, Array]:
        return self.pairs >> NODE_BITS, self.pairs & ((1 << NODE_BITS) - 1)


def near_tokens(nodes: Array) -> Iterator[tuple[Array, Array]]:
    """The neighbours in a text that is given as each token's node."""
    return ((nodes[:-gap], nodes[gap:]) for gap in range(1, REACH + 1))
