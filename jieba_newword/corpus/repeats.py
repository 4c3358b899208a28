"""Which lines repeat an earlier one, and so count once.

Links, punctuation and blanks make no difference, and in a long line nor do a few characters. A short line that
people typed one by one, as in a search log, is no repeat: how often it occurs is the signal.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Protocol

import numpy as np

from ..arrays import Array
from ..kernels.encode import scripts_of
from ..kernels.sketches import COLUMNS, HAN_SIZE, LAST, MARKS, PARITY, PRINT, SIZE, mark_near_copies, sketch_lines
from ..runtime.scratch import Mapped
from ..runtime.workspace import Workspace

PARTITION_LINES = 1_000_000
SHORTEST_NEAR_COPY = 18
"""In Han characters. In a shorter line, the few characters that differ are what it says."""
LONGEST_TYPED = 10
WRITTEN_ENDS = list(map(ord, "。：:；;，,、|"))
LOG_REACH, LOG_SHARE = 15, 0.6
"""Lines are a log where this share of those within reach on both sides look typed."""
FEWEST_TYPISTS = 20
"""Outside a log, a short line needs so many copies to be taken for typed."""
LOG_LINES = 50
"""A document of more lines than one and fewer than this is an article or a row of cells, and no log."""


class Text(Protocol):
    """What a shard tells of itself."""

    @property
    def content(self) -> Mapped: ...
    def times(self) -> Array: ...
    def dated(self) -> Array: ...
    def document_numbers(self) -> Array: ...


@dataclass(frozen=True)
class _Sketched:
    keys: Mapped
    """A row for each kind of fingerprint, and a column a line. A line that is not to be compared has 0."""
    times: Mapped
    maybe_typed: Mapped
    traits: Mapped
    """A row a line: its Han characters and its parity bits."""


def find_repeats(shards: Sequence[Text], workspace: Workspace) -> list[Array]:
    """For each shard, the lines that repeat one with an earlier time, or else an earlier place.

    Copies share a fingerprint, so each range of each kind of fingerprint is a task of its own.
    """
    if not shards:
        return []
    stage = "dropping repeats"
    sketched = list(workspace.map(stage, partial(_sketch, workspace), shards))
    firsts = np.cumsum([0, *(one.traits.shape[0] for one in sketched)])
    partitions = int(firsts[-1]) // PARTITION_LINES + 1
    tasks = list(product(range(SIZE), range(partitions)))
    repeats = np.unique(np.concatenate(list(workspace.map(stage, partial(_find, sketched, firsts, partitions), tasks))))
    return _by_shard(repeats, firsts)


def _by_shard(lines: Array, firsts: Array) -> list[Array]:
    """Ascending line numbers, as each shard counts them."""
    parts = np.split(lines, np.searchsorted(lines, firsts[1:-1]))
    return [part - first for part, first in zip(parts, firsts[:-1], strict=True)]


def _sketch(workspace: Workspace, shard: Text) -> _Sketched:
    text = shard.content.view()
    times = shard.times()
    sketches = np.zeros((len(times), COLUMNS), np.int64)
    sketch_lines(text, scripts_of(text), sketches)
    keys = sketches[:, :SIZE].T.copy()
    keys[PRINT + 1 :, sketches[:, HAN_SIZE] < SHORTEST_NEAR_COPY] = 0
    logged, maybe_typed = _typed(sketches, shard)
    keys[PRINT, logged] = 0
    traits = sketches.take([HAN_SIZE, *range(PARITY, COLUMNS)], axis=1)
    return _Sketched(*map(workspace.scratch.map, (keys, times, maybe_typed, traits)))


def _typed(sketches: Array, shard: Text) -> tuple[Array, Array]:
    """Which short, bare lines stand in a log, and which others were typed if they prove to have many copies.

    Those are dated, or some of their copies follow each other. A heading is none of these.
    """
    lines = np.flatnonzero(sketches[:, SIZE])
    size, han, marks, last = (sketches[lines, column] for column in (SIZE, HAN_SIZE, MARKS, LAST))
    bare = (size <= LONGEST_TYPED) & (han > 0) & (marks == 0) & ~np.isin(last, WRITTEN_ENDS)

    before = np.append(0, np.cumsum(bare))
    starts = np.maximum(np.arange(len(lines)) - LOG_REACH, 0)
    stops = np.minimum(np.arange(len(lines)) + LOG_REACH + 1, len(lines))
    among_their_like = before[stops] - before[starts] >= LOG_SHARE * np.maximum(stops - starts, FEWEST_TYPISTS)

    _, documents, sizes = np.unique(shard.document_numbers()[lines], return_inverse=True, return_counts=True)
    alone = sizes[documents] == 1
    logged = among_their_like & (alone | (sizes[documents] >= LOG_LINES))
    prints = sketches[lines, PRINT]
    echoed, echoes = np.unique(prints[1:][bare[1:] & (np.diff(prints) == 0)], return_counts=True)
    plausible = shard.dated()[lines] | np.isin(prints, echoed[echoes > 1])

    typed = np.zeros((2, len(sketches)), bool)
    typed[:, lines] = bare & logged, bare & alone & plausible
    return typed[0], typed[1]


def _find(sketched: list[_Sketched], firsts: Array, partitions: int, task: tuple[int, int]) -> Array:
    kind, partition = task
    lines, keys = _sharing_a_key(sketched, firsts, kind, partition, partitions)
    own_lines = _by_shard(lines, firsts)

    def gathered(name: str) -> Array:
        parts = zip(sketched, own_lines, strict=True)
        return np.concatenate([getattr(one, name).view().take(rows, axis=0) for one, rows in parts])

    order = np.lexsort((gathered("times"), keys))
    repeats = np.zeros(len(lines), bool)
    if kind == PRINT:
        _, earliest, copies = np.unique(keys[order], return_index=True, return_counts=True)
        repeats[order] = np.repeat(copies < FEWEST_TYPISTS, copies)
        repeats |= ~gathered("maybe_typed")
        repeats[order[earliest]] = False
    else:
        mark_near_copies(keys, gathered("traits"), order, repeats)
    found: Array = lines[repeats]
    return found


def _sharing_a_key(
    sketched: list[_Sketched], firsts: Array, kind: int, partition: int, partitions: int
) -> tuple[Array, Array]:
    """The lines of a partition whose key another has too, in order, with their keys."""
    columns = []
    for one, first in zip(sketched, firsts[:-1], strict=True):
        keys = one.keys.view()[kind]
        lines = np.flatnonzero((keys != 0) & ((keys & 0xFFFF) * partitions >> 16 == partition))
        columns.append(np.stack([lines + first, keys[lines]]))
    lines, keys = np.concatenate(columns, axis=1)
    order = np.argsort(keys)
    equal = np.flatnonzero(np.diff(keys[order]) == 0)
    shared = np.zeros(len(keys), bool)
    shared[order[equal]] = shared[order[equal + 1]] = True
    return lines[shared], keys[shared]
