"""Which lines repeat an earlier one, and so count once.

Links, punctuation and blanks make no difference, and in a long line nor do a few characters. A short line that
people typed one by one, as in a search log, is no repeat: how often it occurs is the signal.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from ..arrays import Array, stable_order
from ..kernels.encode import scripts_of
from ..kernels.sketches import COLUMNS, HAN_SIZE, LAST, MARKS, PARITY, PRINT, SIZE, mark_near_copies, sketch_lines
from ..lexicon.word_classes import among
from ..runtime.scratch import Mapped, Scratch
from ..runtime.workspace import Workspace

PARTITION_LINES = 1_000_000
FEW_LINES = 5_000
"""So few are not worth a second thread."""
SHORTEST_NEAR_COPY = 18
"""In Han characters. In a shorter line, the few characters that differ are what it says."""
LONGEST_TYPED = 10
WRITTEN_ENDS = "。：:；;，,、|"
LOG_REACH, LOG_SHARE = 15, 0.6
"""Lines are a log where this share of those within reach on both sides look typed."""
FEWEST_TYPISTS = 20
"""Outside a log, a short line needs so many copies to be taken for typed."""
LOG_LINES = 50
"""A document of more lines than one and fewer than this is an article or a row of cells, and no log."""
KEYS = 2
Judge = Callable[[Array, Array, Array], Array]
"""From some lines' keys and traits, and their order by key and then by time: whether each is a repeat."""


@dataclass(frozen=True)
class _Compared:
    """Some of a shard's lines, with what is compared of each."""

    rows: Mapped
    """Their numbers, their times, and from KEYS on a row for each kind of fingerprint."""
    traits: Mapped


class Sketch(NamedTuple):
    """What is compared of a shard's lines."""

    exact: _Compared
    """The lines that may be copies."""
    near: _Compared
    """The long ones, which may be near copies."""


def find_repeats(sketches: Sequence[Sketch], workspace: Workspace) -> list[Array]:
    """For each shard, the lines that repeat one with an earlier time, or else an earlier place.

    Copies share a fingerprint, so each range of each kind of fingerprint is a task of its own.
    """
    if not sketches:
        return []
    exact, near = zip(*sketches, strict=True)
    tasks = [*_tasks(exact, _copies), *_tasks(near, _near_copies)]
    groups = [tasks] if _count_lines(exact) < FEW_LINES else [[task] for task in tasks]
    found = chain.from_iterable(workspace.map("dropping repeats", _run, groups))
    repeats = [np.flatnonzero(np.bincount(np.concatenate(parts))) for parts in zip(*found, strict=True)]
    for compared in (*exact, *near):
        workspace.scratch.discard(compared.rows, compared.traits)
    return repeats


def sketch(text: Array, times: Array, dated: Array, documents: Array, scratch: Scratch) -> Sketch:
    """Of a shard's text, given each line's time, whether it has one, and the number of its document."""
    sketches = np.zeros((len(times), COLUMNS), np.int64)
    sketch_lines(text, scripts_of(text), sketches)
    logged, maybe_typed = _typed(sketches, dated, documents)

    def compared(lines: Array, keys: Array, traits: Array) -> _Compared:
        return _Compared(scratch.map(np.vstack([lines, times[lines], keys])), scratch.map(traits))

    lines = np.flatnonzero((sketches[:, SIZE] > 0) & ~logged)
    exact = compared(lines, sketches[lines, PRINT], maybe_typed[lines])
    lines = np.flatnonzero(sketches[:, HAN_SIZE] >= SHORTEST_NEAR_COPY)
    long = sketches[lines]
    near = compared(lines, long[:, PRINT + 1 : SIZE].T, long.take([HAN_SIZE, *range(PARITY, COLUMNS)], axis=1))
    return Sketch(exact, near)


def _typed(sketches: Array, dated: Array, documents: Array) -> tuple[Array, Array]:
    """Which short, bare lines stand in a log, and which others were typed if they prove to have many copies.

    Those are dated, or some of their copies follow each other. A heading is none of these.
    """
    lines = np.flatnonzero(sketches[:, SIZE])
    size, han, marks, last = (sketches[lines, column] for column in (SIZE, HAN_SIZE, MARKS, LAST))
    bare = (size <= LONGEST_TYPED) & (han > 0) & (marks == 0) & ~among(last, WRITTEN_ENDS)

    before = np.append(0, np.cumsum(bare))
    starts = np.maximum(np.arange(len(lines)) - LOG_REACH, 0)
    stops = np.minimum(np.arange(len(lines)) + LOG_REACH + 1, len(lines))
    among_their_like = before[stops] - before[starts] >= LOG_SHARE * np.maximum(stops - starts, FEWEST_TYPISTS)

    documents = documents[lines]
    documents -= documents[:1]
    sizes = np.bincount(documents)
    alone = sizes[documents] == 1
    logged = among_their_like & (alone | (sizes[documents] >= LOG_LINES))
    prints = sketches[lines, PRINT]
    echoed, echoes = np.unique(prints[1:][bare[1:] & (np.diff(prints) == 0)], return_counts=True)
    plausible = dated[lines] | np.isin(prints, echoed[echoes > 1])

    typed = np.zeros((2, len(sketches)), bool)
    typed[:, lines] = bare & logged, bare & alone & plausible
    return typed[0], typed[1]


def _count_lines(shards: Sequence[_Compared]) -> int:
    return sum(shard.rows.shape[1] for shard in shards)


def _tasks(shards: Sequence[_Compared], judge: Judge) -> Iterator[Callable[[], list[Array]]]:
    partitions = _count_lines(shards) // PARTITION_LINES + 1
    for kind, partition in product(range(KEYS, shards[0].rows.shape[0]), range(partitions)):
        yield partial(_find, shards, judge, kind, partition, partitions)


def _run(tasks: list[Callable[[], list[Array]]]) -> list[list[Array]]:
    return [task() for task in tasks]


def _find(shards: Sequence[_Compared], judge: Judge, kind: int, partition: int, partitions: int) -> list[Array]:
    """Each shard's repeats, among the lines whose fingerprint of this kind lies in this partition."""
    rows, keys = [], []
    for shard in shards:
        own_keys = shard.rows.view()[kind]
        rows.append(np.flatnonzero((own_keys != 0) & ((own_keys & 0xFFFF) * partitions >> 16 == partition)))
        keys.append(own_keys[rows[-1]])
    all_keys = np.concatenate(keys)
    groups = _groups(all_keys)
    shared = groups > 0
    if not shared.any():
        return [own[:0] for own in rows]
    rows = [own[kept] for own, kept in zip(rows, _split_like(shared, rows), strict=True)]
    chosen = list(zip(shards, rows, strict=True))
    numbers, times = np.hstack([shard.rows.view()[:KEYS].take(own, axis=1) for shard, own in chosen])
    traits = np.concatenate([shard.traits.view().take(own, axis=0) for shard, own in chosen])

    by_time = np.argsort(times, kind="stable")
    order = by_time[stable_order(groups[shared][by_time])]
    repeats = judge(all_keys[shared], traits, order)
    return [own[kept] for own, kept in zip(_split_like(numbers, rows), _split_like(repeats, rows), strict=True)]


def _groups(keys: Array) -> Array:
    """A small number for each key that another line has too, and 0 for the others."""
    order = np.argsort(keys)
    differs = np.diff(keys[order]) != 0
    equal = np.flatnonzero(~differs)
    groups = np.zeros(len(keys), np.int64)
    groups[order[equal]] = groups[order[equal + 1]] = np.cumsum(differs)[equal] + 1
    return groups


def _split_like(values: Array, parts: list[Array]) -> list[Array]:
    return np.split(values, np.cumsum(list(map(len, parts)))[:-1])


def _copies(keys: Array, maybe_typed: Array, order: Array) -> Array:
    _, earliest, copies = np.unique(keys[order], return_index=True, return_counts=True)
    repeats: Array = ~maybe_typed
    repeats[order] |= np.repeat(copies < FEWEST_TYPISTS, copies)
    repeats[order[earliest]] = False
    return repeats


def _near_copies(keys: Array, traits: Array, order: Array) -> Array:
    repeats = np.zeros(len(keys), bool)
    mark_near_copies(keys, traits, order, repeats)
    return repeats
