"""Matching a trie against text, for many positions at once.

A large index misses the processor's caches. Following one position at a time waits for each miss in turn; going
one level at a time over a batch of positions lets the misses overlap.
"""

import numpy as np

from ..arrays import Array
from .fingerprints import (
    EMPTY,
    MISSING,
    extend,
    first_slot,
    slot_from,
)
from .native import kernel
from .signatures import Matrix, Vector, helper
from .trie import passes

BATCH = 1024
NEWLINE, SPACE = 10, 32
PLACE, PRINT, SLOT, DEPTH, ENTRIES = range(5)
"""Rows of the work array. From ENTRIES on, there is one for each length."""


def new_work(longest: int) -> Array:
    """The spare columns keep the rows off the same cache sets."""
    return np.empty((ENTRIES + max(longest, 2), BATCH + 8), np.int64)


@helper
def match(text: Array, size: int, singles: Array, sieve: Array, index: Array, work: Array) -> None:
    """For each of the first `size` positions, the entries that start there, by length, and how many those are.

    The text ends with a 0, which no string holds. The first two lengths always have an entry, or MISSING.
    """
    places, fingerprints, slots, depths = work[PLACE], work[PRINT], work[SLOT], work[DEPTH]
    for position in range(size):
        single = singles[np.uint64(min(text[position], len(singles) - 1))]
        work[ENTRIES, position], work[ENTRIES + 1, position], depths[position] = single, MISSING, single != MISSING
    active = min(size, len(text) - 1)
    for position in range(active):
        places[position] = position
        fingerprints[position] = extend(EMPTY, text[position])
    for level in range(1, len(work) - ENTRIES):
        symbols, entries = text[level:], work[ENTRIES + level]
        for item in range(active):  # each loop is short and has no branch, so that nothing waits for a load
            fingerprints[item] = extend(fingerprints[item], symbols[np.uint64(places[item])])
            slots[item] = passes(sieve, fingerprints[item])
        kept = 0
        for item in range(active):
            places[np.uint64(kept)], fingerprints[np.uint64(kept)] = places[item], fingerprints[item]
            kept += slots[item]
        for item in range(kept):
            slot = first_slot(index, fingerprints[item])
            key = index[np.uint64(slot), 0]
            slots[item] = slot + ((key != fingerprints[item]) & (key != MISSING))
        active = 0
        for item in range(kept):
            place, fingerprint = np.uint64(places[item]), fingerprints[item]
            slot = slots[item] if slots[item] < len(index) else 0
            entries[place] = entry = index[np.uint64(slot_from(index, slot, fingerprint)), 1]
            depths[place] = max(depths[place], (level + 1) * (entry != MISSING))
            places[np.uint64(active)], fingerprints[np.uint64(active)] = place, fingerprint
            active += entry != MISSING
        if not active:
            break


@helper
def _line_print(text: Array, position: int) -> tuple[int, int]:
    """The end of the line that holds this position, and a hash of the line."""
    start = position
    while start and text[start - 1] != NEWLINE:
        start -= 1
    total = 0
    while start < len(text) and text[start] != NEWLINE:
        total = total * 31 + text[start] if text[start] > SPACE else total
        start += 1
    return start, total


@kernel
def sample_occurrences(
    text: Vector[np.uint32],
    singles: Vector[np.int32],
    sieve: Vector[np.uint8],
    index: Matrix[np.int64],
    strides: Vector[np.int64],
    start: int,
    work: Matrix[np.int64],
    found: Matrix[np.int64],
) -> tuple[int, int]:
    """From `start` on, write (entry, position) for about one in `strides[entry]` occurrences, or none if it is 0.

    The choice depends on the occurrence's line alone, and not on how the corpus was cut into shards.
    Returns the rows written and where to go on, which is short of the text's end if `found` ran out of room.
    """
    rows, line_end, line = 0, -1, 0
    while start < len(text) and rows + work.size <= len(found):
        size = min(BATCH, len(text) - start)
        match(text[start:], size, singles, sieve, index, work)
        for place in range(size):
            for level in range(work[DEPTH, place]):
                entry = work[ENTRIES + level, place]
                if not strides[entry]:
                    continue
                if strides[entry] > 1 and start + place > line_end:
                    line_end, line = _line_print(text, start + place)
                if strides[entry] == 1 or extend(line, line_end - start - place) % strides[entry] == 0:
                    found[rows, 0], found[rows, 1] = entry, start + place
                    rows += 1
        start += size
    return rows, start


@kernel
def count_strings(
    text: Vector[np.uint32],
    singles: Vector[np.int32],
    sieve: Vector[np.uint8],
    index: Matrix[np.int64],
    work: Matrix[np.int64],
    counts: Vector[np.int64],
) -> None:
    """Count every entry of a trie. The last count is for MISSING."""
    for start in range(0, len(text), BATCH):
        size = min(BATCH, len(text) - start)
        match(text[start:], size, singles, sieve, index, work)
        for place in range(size):
            for level in range(work[DEPTH, place]):
                counts[work[ENTRIES + level, place]] += 1
