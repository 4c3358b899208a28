"""Matching a trie against text, for many positions at once.

A large index misses the processor's caches. Following one position at a time waits for each miss in turn; going
one level at a time over a batch of positions lets the misses overlap.
"""

import numpy as np

from ..arrays import Array
from .fingerprints import EMPTY, MISSING, extend, find_slots
from .native import kernel
from .signatures import Matrix, Vector, helper
from .trie import passes, single_entry

BATCH = 1024
SPACE = 32
PLACE, LENGTH, ENTRY, _PRINT, _TRIED_PLACE, _TRIED_PRINT, _SLOT = range(7)
"""Rows of the work array. The first three describe the matches."""


def new_work(longest: int) -> Array:
    """Room for a batch's matches of up to this length. The spare columns keep the rows off the same cache sets."""
    return np.empty((_SLOT + 1, BATCH * max(longest, 2) + 72), np.int64)


@helper
def match(text: Array, size: int, singles: Array, sieve: Array, index: Array, work: Array) -> int:
    """List the entries that start at the first `size` positions, by length and then by place. Returns how many.

    None is longer than `work` was made for. Each loop is short and has no branch, so that nothing waits for a load.
    """
    places, lengths, entries, fingerprints = work[PLACE], work[LENGTH], work[ENTRY], work[_PRINT]
    tried_places, tried_prints, slots = work[_TRIED_PLACE], work[_TRIED_PRINT], work[_SLOT]
    found = tried = 0
    for place in range(size if len(singles) > 1 else 0):
        entry = single_entry(singles, text[place])
        places[np.uint64(found)], lengths[np.uint64(found)], entries[np.uint64(found)] = place, 1, entry
        found += entry != MISSING

    pairs = min(size, len(text) - 1)
    for place in range(pairs):
        slots[place] = extend(extend(EMPTY, text[place]), text[np.uint64(place + 1)])
    for place in range(pairs):
        tried_places[np.uint64(tried)], tried_prints[np.uint64(tried)] = place, slots[place]
        tried += passes(sieve, slots[place])

    length = 2
    while tried and length <= len(places) // BATCH:
        find_slots(index, tried_prints[:tried], slots)
        first = found
        for item in range(tried):
            at, entry = np.uint64(found), index[np.uint64(slots[item]), 1]
            places[at], fingerprints[at] = tried_places[item], tried_prints[item]
            lengths[at], entries[at] = length, entry
            found += entry != MISSING
        tried = 0
        for item in range(first, found):
            place = places[np.uint64(item)]
            following = text[np.uint64(min(place + length, len(text) - 1))]
            fingerprint = extend(fingerprints[np.uint64(item)], following)
            tried_places[np.uint64(tried)], tried_prints[np.uint64(tried)] = place, fingerprint
            tried += passes(sieve, fingerprint) & (place + length < len(text))
        length += 1
    return found


@kernel
def hash_lines(text: Vector[np.uint32], ends: Vector[np.int64], hashes: Vector[np.int64]) -> None:
    """Of the line before each end. Blanks make no difference."""
    start = 0
    for line in range(len(ends)):
        total = 0
        for position in range(start, ends[line]):
            code = text[np.uint64(position)]
            total = total * 31 + code if code > SPACE else total
        hashes[line], start = total, ends[line]


@kernel
def sample_occurrences(
    text: Vector[np.uint32],
    singles: Vector[np.int32],
    sieve: Vector[np.uint8],
    index: Matrix[np.int64],
    strides: Vector[np.int64],
    line_ends: Vector[np.int64],
    line_hashes: Vector[np.int64],
    start: int,
    work: Matrix[np.int64],
    found: Matrix[np.int64],
) -> tuple[int, int]:
    """From `start` on, write (entry, position) for about one in `strides[entry]` occurrences, or none if it is 0.

    The choice depends on its line's hash and its place in that line. Only a stride over 1 needs the lines.
    Returns the rows written and where to go on, which is short of the text's end if `found` ran out of room.
    """
    rows = line = 0
    wanted = work[_SLOT]  # which `match` is done with when it returns
    while start < len(text) and rows + work.shape[1] <= len(found):
        size, kept = min(BATCH, len(text) - start), 0
        for item in range(match(text[start:], size, singles, sieve, index, work)):
            wanted[np.uint64(kept)] = item
            kept += strides[np.uint64(work[ENTRY, item])] > 0
        for item in wanted[:kept]:
            entry, position = work[ENTRY, item], start + work[PLACE, item]
            is_chosen = strides[entry] == 1
            if not is_chosen:
                while line and line_ends[line - 1] >= position:
                    line -= 1
                while line_ends[line] < position:
                    line += 1
                is_chosen = extend(line_hashes[line], line_ends[line] - position) % strides[entry] == 0
            if is_chosen:
                found[rows, 0], found[rows, 1] = entry, position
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
    """Count every entry of a trie."""
    for start in range(0, len(text), BATCH):
        for item in range(match(text[start:], min(BATCH, len(text) - start), singles, sieve, index, work)):
            counts[work[ENTRY, item]] += 1
