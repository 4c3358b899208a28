"""Matching a trie against text, for many positions at once.

A large index misses the processor's caches. Following one position at a time waits for each miss in turn; going
one level at a time over a batch of positions lets the misses overlap. A sieve of bits, small enough to stay in the
cache, spares most of the searches that would fail.
"""

import numpy as np

from ..arrays import Array
from .fingerprints import EMPTY, MISSING, extend, first_slot, slot_from
from .native import kernel
from .signatures import Matrix, Vector, helper

BATCH = 1024
LARGEST_SIEVE = 1 << 19
"""Bytes."""
NEWLINE, SPACE = 10, 32
PLACE, PRINT, SLOT, DEPTH, ENTRIES = range(5)
"""Rows of the work array. From ENTRIES on, there is one for each length."""


def new_sieve(capacity: int = LARGEST_SIEVE) -> Array:
    return np.zeros(min(4 << capacity.bit_length(), LARGEST_SIEVE), np.uint8)


def sieve_with(sieve: Array, fingerprints: Array) -> Array:
    """A copy that lets these through too."""
    bits = np.zeros(8 * len(sieve), bool)
    bits[fingerprints & (len(bits) - 1)] = True
    wider: Array = sieve | np.packbits(bits, bitorder="little")
    return wider


def new_work(longest: int) -> Array:
    return np.empty((ENTRIES + longest, BATCH + 8), np.int64)  # the spare columns keep rows off the same cache sets


@helper
def _passes(sieve: Array, fingerprint: int) -> int:
    byte = np.uint64(fingerprint >> 3 & len(sieve) - 1)
    return sieve[byte] >> (fingerprint & 7) & 1  # type: ignore[no-any-return]


@helper
def match(text: Array, size: int, index: Array, sieve: Array, skipped: int, work: Array) -> None:
    """For each of the first `size` positions, the entries that start there, by length, and the longest's length.

    No match passes a 0, and the text ends with one. If `skipped` is 1, entries of one symbol are not sought.
    """
    places, prints, slots, depths = work[PLACE], work[PRINT], work[SLOT], work[DEPTH]
    symbols = text[skipped:]
    depths[size - 1] = active = 0
    size = min(size, len(text) - 1)
    for position in range(size):
        before = extend(EMPTY, text[position]) if skipped else EMPTY
        prints[position], depths[position] = extend(before, symbols[position]), 0
    for position in range(size):
        fingerprint = prints[position]
        places[np.uint64(active)], prints[np.uint64(active)] = position, fingerprint
        active += (text[position] != 0) & (symbols[position] != 0) & _passes(sieve, fingerprint)
    for level in range(skipped, len(work) - ENTRIES):
        if not active:
            break
        symbols, entries, kept = text[level + 1 :], work[ENTRIES + level], 0
        for item in range(active):  # no branch here, so that nothing waits for the load
            slot = first_slot(index, prints[item])
            key = index[np.uint64(slot), 0]
            slots[item] = slot + ((key != prints[item]) & (key != MISSING))
        for item in range(active):
            place, fingerprint = np.uint64(places[item]), prints[item]
            slot = slots[item] if slots[item] < len(index) else 0
            entries[place] = entry = index[np.uint64(slot_from(index, slot, fingerprint)), 1]
            depths[place] = level + (entry != MISSING)
            longer = extend(fingerprint, symbols[place])
            places[np.uint64(kept)], prints[np.uint64(kept)] = place, longer
            kept += (entry != MISSING) & (symbols[place] != 0) & _passes(sieve, longer)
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
    sieve: Vector[np.uint8],
    skipped: int,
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
        match(text[start:], size, index, sieve, skipped, work)
        for place in range(size):
            for level in range(skipped, work[DEPTH, place]):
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
    sieve: Vector[np.uint8],
    skipped: int,
    work: Matrix[np.int64],
    counts: Vector[np.int64],
) -> None:
    """Count every entry of an index that holds each prefix of each."""
    for start in range(0, len(text), BATCH):
        size = min(BATCH, len(text) - start)
        match(text[start:], size, index, sieve, skipped, work)
        for place in range(size):
            for level in range(skipped, work[DEPTH, place]):
                counts[work[ENTRIES + level, place]] += 1
