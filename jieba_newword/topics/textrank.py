"""TextRank (Mihalcea and Tarau, 2004) with the window, damping, passes and scale of `jieba.analyse.textrank`."""

from functools import partial

import numpy as np

from ..arrays import Array
from ..kernels.encode import NUMBER
from ..kernels.textrank import sweep
from ..runtime.scratch import Mapped
from .tokens import Tokens

TAGS = ("ns", "n", "vn", "v")
SPAN = 5
"""A token is linked to the next four, among which punctuation and unranked tokens count."""
DAMPING = 0.85
PASSES = 10
NODE_BITS = 32
Edges = tuple[Array, Array]
"""Distinct pairs of nodes in rising order, each packed in one number with the earlier node first, and their weights."""


def textrank(tokens: Tokens, chosen: Array) -> Array:
    """Each row's importance among the chosen rows: 1 for the best, and 0 for one with no chosen neighbour."""
    size = len(tokens.words)
    pairs, weights = _edges(tokens, chosen)
    if not len(pairs):
        return np.zeros(size)
    tokens.corpus.workspace.announce("ranking")
    starts = np.searchsorted(pairs, np.arange(size + 1) << NODE_BITS)
    ends = pairs & ((1 << NODE_BITS) - 1)
    strengths = np.bincount(pairs >> NODE_BITS, weights, size) + np.bincount(ends, weights, size)
    ranks: Array = (strengths > 0) / np.count_nonzero(strengths)
    for _ in range(PASSES):
        sweep(starts, ends, weights, strengths, DAMPING, ranks, np.zeros(size))
    floor = ranks[strengths > 0].min() / 10
    return np.where(strengths > 0, (ranks - floor) / (ranks.max() - floor), 0)


def _edges(tokens: Tokens, chosen: Array) -> Edges:
    workspace, nodes = tokens.corpus.workspace, np.full(len(tokens.corpus.vocabulary), -1, np.int64)
    nodes[tokens.units[chosen]] = np.flatnonzero(chosen)
    parts: list[Edges] = [(np.empty(0, np.int64), np.empty(0, np.int64))]
    for part in workspace.map("linking", partial(_link, workspace.scratch.map(nodes)), tokens.corpus.shards):
        parts.append(part)
        if sum(len(pairs) for pairs, _ in parts[1:]) > len(parts[0][0]):  # shards share most edges: merge as they come
            parts = [_merge(parts)]
    return _merge(parts)


def _link(nodes: Mapped, shard: Mapped) -> Edges:
    text, pairs = nodes.view()[shard.view() & NUMBER], []
    for gap in range(1, SPAN):
        earlier, later = np.minimum(text[:-gap], text[gap:]), np.maximum(text[:-gap], text[gap:])
        pairs.append((earlier << NODE_BITS | later)[earlier >= 0])
    return np.unique(np.concatenate(pairs), return_counts=True)


def _merge(parts: list[Edges]) -> Edges:
    pairs, weights = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    order = np.argsort(pairs, kind="stable")  # which merges sorted runs in linear time
    pairs = pairs[order]
    firsts = np.flatnonzero(np.diff(pairs, prepend=-1))
    return pairs[firsts], np.add.reduceat(weights[order], firsts)
