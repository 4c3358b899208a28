"""The counting engine: a corpus's suffixes in independent buckets, and the statistics of their frequent strings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

import numpy as np

from ..arrays import Array, Block, Columns, lengths_of
from ..kernels.count import COUNTS, MEASURES, walk
from ..kernels.encode import FIRST_SPELLED, NUMBER
from ..kernels.fingerprints import MISSING, index_of, insert, look_up, new_index, prints
from ..kernels.gather import ALL_PAIRS, STRETCH, gather, opening_pairs
from ..kernels.trie import Trie
from ..runtime.scratch import Mapped, Stored
from ..runtime.spares import Spares
from .corpus import Corpus

ENGINE_COLUMNS = (*COUNTS, *MEASURES)
BLOCK_ROWS = 1 << 15
NARROW, LARGE_CORPUS = (3, 5), 500_000
"""Most strings are short. In a corpus of so many units, their padding costs more than further blocks do."""
BUCKET_ROWS = 1 << 20
"""Each bucket takes a pass over the corpus. Only to limit those do buckets grow beyond this size."""
FEWEST_ROWS = 1 << 16
"""So few are not worth a second thread."""
CHEAP_PASSES, MOST_PASSES = 12, 64
USUAL_LENGTH = 8
"""Longer strings are measured apart, since every occurrence is copied at the length of the longest."""
Rows = tuple[Array, Array, Array]
"""Strings, counts and measures, as the kernel writes them."""


@dataclass(frozen=True)
class _Stretch:
    """A stretch of the engine's output, which is the same however the corpus was bucketed."""

    pieces: tuple[tuple[Stored[Rows], slice], ...]

    def __call__(self) -> Columns:
        loaded = [[array[rows] for array in stored.load()] for stored, rows in self.pieces]
        strings, counts, measures = (np.concatenate(arrays) for arrays in zip(*loaded, strict=True))
        return {"units": strings} | dict(zip(ENGINE_COLUMNS, [*counts.T.copy(), *measures.T.copy()], strict=True))


@dataclass(frozen=True)
class Search:
    min_count: int
    min_length: int
    max_length: int
    min_variety: int = 0
    narrow: tuple[int, ...] = ()
    """Strings of up to these lengths come in blocks of their own, with less padding."""
    guide: Mapped | None = None
    """An index of the only strings to visit."""
    pairs: Mapped | None = None
    """The pairs of units with which they open."""
    alone: list[int] = field(default_factory=list)
    """Units that are wanted by themselves."""


@dataclass(frozen=True)
class _Bucket:
    """The suffixes that start with one of these units, and go on with one in the range `seconds`."""

    units: Array
    counts: Array
    seconds: tuple[int, int]


@dataclass(frozen=True)
class _Found:
    rows: list[tuple[Stored[Rows], int]]
    """For each width, the rows and their number."""
    nodes: Stored[Array]
    visited: int
    pieces: int


def count_ngrams(
    corpus: Corpus, min_count: int, max_length: int, min_length: int = 2, min_variety: int = 0
) -> tuple[list[Block], int]:
    """Every frequent string with its statistics, and how many were left out for too few distinct neighbours.

    A string of one unit is listed only if it is spelled out: a Han character alone is never a new word.
    """
    narrow = tuple(width for width in NARROW if min_length <= width < max_length and corpus.size > LARGE_CORPUS)
    found = _search(corpus, Search(min_count, min_length, max_length, min_variety, narrow))
    task = partial(_index_counts, corpus)
    (corpus.frequent,) = corpus.workspace.map("joining", task, [found])
    corpus.workspace.scratch.discard(*(chunk.nodes for chunk in found))
    return list(_blocks(found)), sum(chunk.pieces for chunk in found)


def measure(corpus: Corpus, units: Array) -> Columns:
    """The same statistics for any strings, frequent or not. Those that never occur get zeros."""
    columns = {name: np.zeros(len(units), np.int64 if name in COUNTS else np.float32) for name in ENGINE_COLUMNS}
    lengths = lengths_of(units)
    for group in (np.flatnonzero(lengths <= USUAL_LENGTH), np.flatnonzero(lengths > USUAL_LENGTH)):
        strings = units[group, : lengths[group].max(initial=1)]
        wanted = prints(strings)
        for block in _blocks(_search(corpus, _guided(corpus, strings)) if len(group) else []):
            measured = block()
            rows = look_up(index_of(prints(measured["units"])), wanted)
            found = np.flatnonzero(rows != MISSING)
            for name, column in columns.items():
                column[group[found]] = measured[name][rows[found]]
    return columns


def _guided(corpus: Corpus, strings: Array) -> Search:
    """A search for these strings alone."""
    scratch = corpus.workspace.scratch
    guide = scratch.map(Trie.of(strings, singles=False)[0].index)
    pairs = scratch.map(opening_pairs(strings[strings[:, 0] < FIRST_SPELLED]))
    alone = strings[lengths_of(strings) == 1, 0].tolist()
    return Search(1, 1, strings.shape[1], guide=guide, pairs=pairs, alone=alone)


def _search(corpus: Corpus, search: Search) -> list[_Found]:
    workspace = corpus.workspace
    row_bytes = 4 * (search.max_length + 2) + 16
    share = max(corpus.size // max(workspace.workers, CHEAP_PASSES) + 1, FEWEST_ROWS)
    preferred = max(min(BUCKET_ROWS, share), corpus.size // MOST_PASSES)
    rows = min(preferred, workspace.budget.task_bytes * 2 // 3 // row_bytes)
    units, counts, _ = corpus.present.view()
    wanted = counts >= search.min_count
    if search.guide:
        wanted &= look_up(search.guide.view(), prints(units[:, None])) != MISSING
    whole = (units >= FIRST_SPELLED) | np.isin(units, search.alone)
    buckets = _plan_buckets(units[wanted], counts[wanted], whole[wanted], rows)
    results = workspace.map("counting", partial(_count_bucket, corpus, search, Spares()), buckets)
    return [chunk for chunks in results for chunk in chunks]


def _plan_buckets(units: Array, counts: Array, whole: Array, rows: int) -> list[_Bucket]:
    """A unit too common for one bucket is split by the next unit, unless its own statistics need it `whole`."""
    before = np.append(0, np.cumsum(counts))
    heavy = np.flatnonzero(counts > rows)
    firsts = np.unique([0, *np.flatnonzero(np.diff(before // rows)) + 1, *heavy, *heavy + 1, len(counts)])
    buckets = []
    for low, high in pairwise(firsts.tolist()):
        edges = [0 if whole[low:high].any() else 1, NUMBER + 1]  # before a boundary, a unit is only itself
        if counts[low] > rows and not whole[low]:
            quantiles = np.linspace(0, before[-1], -(-counts[low] // rows), endpoint=False)[1:]
            edges[1:1] = np.unique(units[np.searchsorted(before, quantiles, "right") - 1]).tolist()
        buckets += [_Bucket(units[low:high], counts[low:high], seconds) for seconds in pairwise(edges)]
    return buckets


def _count_bucket(corpus: Corpus, search: Search, spares: Spares, bucket: _Bucket) -> list[_Found]:
    # Each first unit has room for all its occurrences. Pages that a split bucket never writes cost nothing.
    windows = spares.units(bucket.counts.sum(), search.max_length + 2)
    return _walk(corpus, search, windows, _gather(corpus, search, bucket, windows))


def _gather(corpus: Corpus, search: Search, bucket: _Bucket, windows: Array) -> Array:
    """Fill the windows, and return the first units as rows for the walk's stack."""
    starts = np.cumsum(bucket.counts) - bucket.counts
    first = int(bucket.units[0])
    cursors = np.full(bucket.units[-1] - first + 1, -1)
    cursors[bucket.units - first] = starts
    pairs = search.pairs.view() if search.pairs else ALL_PAIRS
    places = np.empty(STRETCH + 1, np.uint64)
    for shard in corpus.shards:
        corpus.workspace.check_open()
        gather(shard.view(), first, cursors, *bucket.seconds, pairs, places, windows)
    stops = cursors[bucket.units - first]
    roots: Array = np.stack([starts, stops, np.ones_like(starts), prints(bucket.units[:, None])], axis=1)
    return roots.compress(stops > starts, axis=0)


def _walk(corpus: Corpus, search: Search, windows: Array, roots: Array) -> list[_Found]:
    order = np.arange(roots[:, 1].max(initial=0), dtype=np.uint64)
    spare = np.empty((roots[:, 1] - roots[:, 0]).max(initial=0) + 1, np.uint64)
    stack = np.empty((len(order) + 1, 4), np.int64)
    height = len(roots)
    stack[:height] = roots[::-1]
    guide = search.guide.view() if search.guide else np.empty((0, 2), np.int64)
    tally = np.zeros(corpus.numbers, np.int64)
    seen = np.empty(corpus.present.shape[1] + 2, np.uint32)
    most_strings = len(order) * search.max_length + 1
    strings = np.empty((min(BLOCK_ROWS, most_strings), search.max_length), np.uint32)
    counts = np.empty((len(strings), len(COUNTS)), np.int64)
    measures = np.empty((len(strings), len(MEASURES)), np.float32)
    nodes = np.empty((min(8 * BLOCK_ROWS, most_strings), 2), np.int64)
    limits = search.min_count, search.min_length, search.min_variety
    store = corpus.workspace.scratch.store
    found = []
    while height:
        corpus.workspace.check_open()
        height, rows, visited, pieces = walk(
            windows, order, stack, height, *limits, guide, spare, tally, seen, strings, counts, measures, nodes
        )
        parts = _by_width((strings[:rows], counts[:rows], measures[:rows]), search.narrow)
        stored = [(store(part), len(part[0])) for part in parts]
        found.append(_Found(stored, store(nodes[:visited].T.copy()), visited, pieces))
    return found


def _by_width(rows: Rows, narrow: tuple[int, ...]) -> Iterator[Rows]:
    strings, counts, measures = rows
    if not narrow:
        yield rows
        return
    groups = sum(strings[:, width] > 0 for width in narrow)
    for group, width in enumerate((*narrow, None)):
        chosen = np.flatnonzero(groups == group)
        yield strings[:, :width].take(chosen, axis=0), counts.take(chosen, axis=0), measures.take(chosen, axis=0)


def _index_counts(corpus: Corpus, found: list[_Found]) -> Mapped:
    """Every part of a frequent string is frequent, so this index holds all the counts that cohesion needs."""
    units, counts, _ = corpus.present.view()
    index = new_index(len(units) + sum(chunk.visited for chunk in found))
    insert(index, prints(units[:, None]), counts)
    for chunk in found:
        corpus.workspace.check_open()
        insert(index, *chunk.nodes.load())
    return corpus.workspace.scratch.map(index)


def _blocks(found: list[_Found]) -> Iterator[Block]:
    for of_one_width in zip(*(chunk.rows for chunk in found), strict=True):
        pieces, room = [], BLOCK_ROWS
        for rows, size in of_one_width:
            start = 0
            while start < size:
                stop = min(size, start + room)
                pieces.append((rows, slice(start, stop)))
                room -= stop - start
                start = stop
                if not room:
                    yield _Stretch(tuple(pieces))
                    pieces, room = [], BLOCK_ROWS
        if pieces:
            yield _Stretch(tuple(pieces))
