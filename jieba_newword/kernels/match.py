"""Matching a trie against text, for many positions at once.

A large index misses the processor's caches. Following one position at a time waits for each miss in turn; going
one level at a time over a batch of positions lets the misses overlap, which is about three times as fast.
"""

import numpy as np

from ..arrays import Array
from .fingerprints import EMPTY, MISSING, extend, first_slot, slot_from
from .native import kernel
from .signatures import Matrix, Vector, helper

BATCH = 1024
SIEVE_SIZE, PAIR, NO_SIEVE = 1 << 18, 40_503, np.empty(0, bool)
NEWLINE, SPACE = 10, 32
PLACE, PRINT, SLOT, DEPTH, ENTRIES = range(5)
"""Rows of the work array. From ENTRIES on, there is one for each length."""


def sieve_of(words: Array) -> Array:
    """For a shortlist, whose words start at few positions: which pairs of symbols open one of these rows."""
    if words.shape[1] < 2 or not words[:, 1].all():
        return NO_SIEVE
    sieve = np.zeros(SIEVE_SIZE, bool)
    sieve[(words[:, 0].astype(np.int64) * PAIR + words[:, 1]) % SIEVE_SIZE] = True
    return sieve


def new_work(longest: int) -> Array:
    return np.empty((ENTRIES + longest, BATCH + 8), np.int64)  # the spare columns keep rows off the same cache sets


@helper
def match(text: Array, size: int, index: Array, sieve: Array, work: Array) -> None:
    """For each of the first `size` positions, the entries that start there, by length, and how many those are.

    No match passes a 0, and the text ends with one. A sieve, if not empty, names the pairs that can start a match.
    """
    places, prints, slots, depths = work[PLACE], work[PRINT], work[SLOT], work[DEPTH]
    for position in range(size):
        prints[position], depths[position] = EMPTY, 0
    active = 0
    for position in range(min(size, len(text) - 1)):
        places[np.uint64(active)] = position
        pair = np.uint64(text[position] * PAIR + text[position + 1]) & np.uint64(SIEVE_SIZE - 1)
        active += (text[position] != 0) & (not len(sieve) or sieve[pair])
    for level in range(len(work) - ENTRIES):
        if not active:
            break
        symbols, entries, kept = text[level:], work[ENTRIES + level], 0
        for item in range(active):
            prints[item] = extend(prints[item], symbols[np.uint64(places[item])])
            slots[item] = first_slot(index, prints[item])
        for item in range(active):  # no branch here, so that nothing waits for the load
            key = index[np.uint64(slots[item]), 0]
            slots[item] += (key != prints[item]) & (key != MISSING)
        for item in range(active):
            place, fingerprint = np.uint64(places[item]), prints[item]
            slot = slots[item] if slots[item] < len(index) else 0
            entries[place] = entry = index[np.uint64(slot_from(index, slot, fingerprint)), 1]
            depths[place] = level + (entry != MISSING)
            places[np.uint64(kept)], prints[np.uint64(kept)] = place, fingerprint
            kept += (entry != MISSING) & (symbols[place + np.uint64(1)] != 0)
        active = kept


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
    index: Matrix[np.int64],
    sieve: Vector[np.bool_],
    strides: Vector[np.int64],
    start: int,
    work: Matrix[np.int64],
    found: Matrix[np.int64],
) -> tuple[int, int]:
    """From `start` on, write (entry, position) for about one in `strides[entry]` occurrences. Prefixes have 0.

    The choice depends on the occurrence's line alone, and not on how the corpus was cut into shards.
    Returns the rows written and where to go on, which is short of the text's end if `found` ran out of room.
    """
    rows, line_end, line = 0, -1, 0
    while start < len(text) and rows + work.size <= len(found):
        size = min(BATCH, len(text) - start)
        match(text[start:], size, index, sieve, work)
        for place in range(size):
            for level in range(work[DEPTH, place]):
                entry = np.uint64(work[ENTRIES + level, place])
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
    index: Matrix[np.int64],
    sieve: Vector[np.bool_],
    work: Matrix[np.int64],
    counts: Vector[np.int64],
) -> None:
    """Count every entry of an index that holds each prefix of each."""
    for start in range(0, len(text), BATCH):
        size = min(BATCH, len(text) - start)
        match(text[start:], size, index, sieve, work)
        for place in range(size):
            for level in range(work[DEPTH, place]):
                counts[work[ENTRIES + level, place]] += 1
