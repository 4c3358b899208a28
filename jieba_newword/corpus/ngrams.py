"""The counting engine: a corpus's suffixes in independent buckets, and the statistics of their frequent strings."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from ..arrays import Array
from ..kernels.count import COUNTS, MEASURES, gather, walk
from ..kernels.encode import FIRST_SPELLED, NUMBER_BITS
from ..kernels.fingerprints import EMPTY, MISSING, index_of, insert, look_up, new_index, part_prints, prints
from ..runtime.scratch import Mapped, Stored
from .corpus import Corpus

ENGINE_COLUMNS = (*COUNTS, *MEASURES)
BLOCK_ROWS = 1 << 16
BUCKET_ROWS = 1 << 20
"""Buckets of this size are fastest. They grow beyond it only to limit the passes over a large corpus."""
MOST_PASSES = 64
Rows = tuple[Array, Array, Array]
"""Strings, counts and measures, as the kernel writes them."""


@dataclass(frozen=True)
class Block:
    """A stretch of the engine's output, which is the same however the corpus was bucketed."""

    pieces: tuple[tuple[Stored[Rows], slice], ...]

    def __call__(self) -> dict[str, Array]:
        loaded = [[array[rows] for array in stored.load()] for stored, rows in self.pieces]
        strings, counts, measures = (np.concatenate(arrays) for arrays in zip(*loaded, strict=True))
        return {"units": strings} | dict(zip(ENGINE_COLUMNS, [*counts.T, *measures.T], strict=True))


@dataclass(frozen=True)
class Search:
    min_count: int
    min_length: int
    max_length: int
    min_variety: int = 0
    guide: Mapped | None = None


@dataclass(frozen=True)
class _Found:
    rows: Stored[Rows]
    size: int
    nodes: Stored[Array]
    visited: int
    pieces: int


def count_ngrams(
    corpus: Corpus, min_count: int, max_length: int, min_length: int = 2, min_variety: int = 0
) -> tuple[list[Block], int]:
    """Every frequent string with its statistics, and how many were left out for too few distinct neighbours.

    A string of one unit is listed only if it is spelled out: a Han character alone is never a new word.
    """
    found = _search(corpus, Search(min_count, min_length, max_length, min_variety))
    task = partial(_index_counts, corpus)
    (corpus.frequent,) = corpus.workspace.map("joining", task, [found])
    return list(_blocks(found)), sum(chunk.pieces for chunk in found)


def measure(corpus: Corpus, units: Array) -> dict[str, Array]:
    """The same statistics for any strings, frequent or not. Those that never occur get zeros."""
    guide = corpus.workspace.scratch.map(index_of(np.unique(part_prints(units)[0])))
    found = _search(corpus, Search(1, 1, units.shape[1], guide=guide)) if len(units) else []
    columns = {name: np.zeros(len(units), np.int64 if name in COUNTS else np.float32) for name in ENGINE_COLUMNS}
    for block in _blocks(found):
        measured = block()
        rows = look_up(index_of(prints(measured["units"])), prints(units))
        for name, column in columns.items():
            column[rows != MISSING] = measured[name][rows[rows != MISSING]]
    return columns


def _search(corpus: Corpus, search: Search) -> list[_Found]:
    workspace = corpus.workspace
    row_bytes = 4 * (search.max_length + 2) + 16
    preferred = max(min(BUCKET_ROWS, corpus.size // workspace.workers + 1), corpus.size // MOST_PASSES)
    buckets = _plan_buckets(corpus.unit_counts, min(preferred, workspace.budget.task_bytes // 2 // row_bytes))
    results = workspace.map("counting", partial(_count_bucket, corpus, search), buckets)
    return [chunk for chunks in results for chunk in chunks]


def _plan_buckets(counts: Array, rows: int) -> list[tuple[int, int, int]]:
    """Ranges of the first two units, read as one number, each with the most suffixes that it can hold."""
    before = np.concatenate([[0], np.cumsum(counts)])
    heavy = np.flatnonzero(counts > rows)
    firsts = np.unique([1, *np.flatnonzero(np.diff(before // rows)) + 1, *heavy, *heavy + 1, len(counts)])
    buckets = []
    for low, high in pairwise(firsts.tolist()):
        size, edges = int(before[high] - before[low]), [low << NUMBER_BITS, high << NUMBER_BITS]
        if high - low == 1 and size > rows and low < FIRST_SPELLED:  # one common character: split by the next unit
            quantiles = np.linspace(0, before[-1], -(-size // rows), endpoint=False)[1:]
            edges[1:1] = (edges[0] + np.unique(np.searchsorted(before, quantiles, "right") - 1)).tolist()
        buckets += [(start, stop, size) for start, stop in pairwise(edges) if size]
    return buckets


def _count_bucket(corpus: Corpus, search: Search, bucket: tuple[int, int, int]) -> list[_Found]:
    low, high, capacity = bucket
    guide = search.guide.view() if search.guide else np.empty((0, 2), np.int64)
    windows, size = np.empty((capacity, search.max_length + 2), np.uint32), 0  # pages never written cost nothing
    for shard in corpus.shards:
        corpus.workspace.check_open()
        size = gather(shard.view(), low, high, guide, windows, size)

    order, spare = np.arange(size, dtype=np.uint64), np.empty(size, np.uint64)
    stack, height = np.empty((size + 1, 4), np.int64), int(size > 0)
    stack[0] = 0, size, 0, EMPTY
    vocabulary = len(corpus.unit_counts)
    tally, seen = np.zeros(vocabulary, np.int64), np.empty(vocabulary + 1, np.uint32)
    sums = np.empty(len(MEASURES) - MEASURES.index("alone"), np.int64)
    strings = np.empty((BLOCK_ROWS // 2, search.max_length), np.uint32)
    counts, measures = (
        np.empty((len(strings), len(COUNTS)), np.int64),
        np.empty((len(strings), len(MEASURES)), np.float32),
    )
    nodes = np.empty((4 * BLOCK_ROWS, 2), np.int64)
    limits = search.min_count, search.min_length, search.min_variety
    found, store = [], corpus.workspace.scratch.store
    while height:
        corpus.workspace.check_open()
        height, rows, visited, pieces = walk(
            windows, order, stack, height, *limits, guide, spare, tally, seen, sums, strings, counts, measures, nodes
        )
        stored = store((strings[:rows], counts[:rows], measures[:rows]))
        found.append(_Found(stored, rows, store(nodes[:visited]), visited, pieces))
    return found


def _index_counts(corpus: Corpus, found: list[_Found]) -> Mapped:
    """Every part of a frequent string is frequent, so this index holds all the counts that cohesion needs."""
    units = np.flatnonzero(corpus.unit_counts)
    index = new_index(len(units) + sum(chunk.visited for chunk in found))
    insert(index, prints(units[:, None]), corpus.unit_counts[units])
    for chunk in found:
        corpus.workspace.check_open()
        insert(index, *chunk.nodes.load().T.copy())
    return corpus.workspace.scratch.map(index)


def _blocks(found: list[_Found]) -> Iterator[Block]:
    pieces, room = [], BLOCK_ROWS
    for chunk in found:
        start = 0
        while start < chunk.size:
            stop = min(chunk.size, start + room)
            pieces.append((chunk.rows, slice(start, stop)))
            start, room = stop, room - (stop - start)
            if not room:
                yield Block(tuple(pieces))
                pieces, room = [], BLOCK_ROWS
    if pieces:
        yield Block(tuple(pieces))
