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
from ..kernels.sketches import COLUMNS, HAN_SIZE, LAST, MARKS, PARITY, PRINT, SIZE, sketch_lines
from ..runtime.scratch import Mapped
from ..runtime.workspace import Workspace

PARTITION_LINES = 1_000_000
SHORTEST_NEAR_COPY = 18
"""In Han characters. In a shorter line, the few characters that differ are what it says."""
CHARACTERS_A_CHANGE, MOST_CHANGES = 4, 16
"""A near copy adds or lacks at most one in four characters, and sixteen in all. Replacing one does both."""
COMPARED = 3
"""Among the lines that share a fingerprint, each is compared with the first, and with so many before it."""
LONGEST_TYPED = 10
WRITTEN_ENDS = list(map(ord, "。：:；;，,、|"))
LOG_REACH, LOG_SHARE = 15, 0.6
"""Lines are a log where this share of those within reach on both sides look typed."""
FEWEST_TYPISTS = 20
"""Outside a log, a short dated record is no repeat if it has so many copies."""
LOG_LINES = 50
"""A document of more lines than one and fewer than this is an article or a row of cells, and no log."""
_TIME, _HAN, _SHORT_AND_DATED, _PARITY = range(4)
BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(axis=1, dtype=np.uint8)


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
    traits: Mapped
    """A row a line: its time, its Han characters, whether it is short and dated, and its parity bits."""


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
    logged, dated = _typed(sketches, shard)
    keys[PRINT, logged] = 0
    traits = np.column_stack([times, sketches[:, HAN_SIZE], np.zeros_like(times), sketches[:, PARITY:]])
    traits[dated, _SHORT_AND_DATED] = 1
    return _Sketched(workspace.scratch.map(keys), workspace.scratch.map(traits))


def _typed(sketches: Array, shard: Text) -> tuple[Array, Array]:
    """The short, bare lines that stand among their like, and those that are dated records. A heading is neither."""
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
    return lines[bare & logged], lines[bare & alone & shard.dated()[lines]]


def _find(sketched: list[_Sketched], firsts: Array, partitions: int, task: tuple[int, int]) -> Array:
    kind, partition = task
    lines, keys = _sharing_a_key(sketched, firsts, kind, partition, partitions)
    own_lines = zip(sketched, _by_shard(lines, firsts), strict=True)
    traits = np.concatenate([one.traits.view()[rows] for one, rows in own_lines])
    order = np.lexsort((traits[:, _TIME], keys))
    lines, keys, traits = lines[order], keys[order], traits[order]

    rows = np.arange(len(lines))
    first_rows = np.searchsorted(keys, keys)
    repeats = rows > first_rows
    if kind == PRINT:
        copies = np.searchsorted(keys, keys, "right") - first_rows
        repeats &= (copies < FEWEST_TYPISTS) | (traits[:, _SHORT_AND_DATED] == 0)
    else:
        unmatched = rows[repeats]
        for step in (len(rows), *range(1, COMPARED + 1)):
            earlier = np.maximum(unmatched - step, first_rows[unmatched])
            unmatched = unmatched[~_near(traits[unmatched], traits[earlier])]
        repeats[unmatched] = False
    found: Array = lines[repeats]
    return found


def _sharing_a_key(
    sketched: list[_Sketched], firsts: Array, kind: int, partition: int, partitions: int
) -> tuple[Array, Array]:
    """The lines of a partition whose key another has too, in order, with their keys."""
    columns = []
    for one, first in zip(sketched, firsts[:-1], strict=True):
        keys = one.keys.view()[kind]
        lines = np.flatnonzero((keys != 0) & ((keys >> 8) % partitions == partition))
        columns.append(np.stack([lines + first, keys[lines]]))
    lines, keys = np.concatenate(columns, axis=1)
    order = np.argsort(keys)
    equal = np.flatnonzero(np.diff(keys[order]) == 0)
    shared = np.zeros(len(keys), bool)
    shared[order[equal]] = shared[order[equal + 1]] = True
    return lines[shared], keys[shared]


def _near(traits: Array, others: Array) -> Array:
    allowed = np.minimum(np.maximum(traits[:, _HAN], others[:, _HAN]) // CHARACTERS_A_CHANGE, MOST_CHANGES)
    near: Array = np.abs(traits[:, _HAN] - others[:, _HAN]) <= allowed
    differences = np.ascontiguousarray(traits[near, _PARITY:] ^ others[near, _PARITY:])
    near[near] = BITS[differences.view(np.uint8)].sum(axis=1) <= allowed[near]
    return near
