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
NEWLINE, SPACE = 10, 32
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


@helper
def _line_print(text: Array, position: int) -> tuple[int, int, int]:
    """The start and the end of the line that holds this position, and a hash of the line."""
    start = position
    while start and text[np.uint64(start - 1)] != NEWLINE:
        start -= 1
    end, total = start, 0
    while end < len(text) and text[np.uint64(end)] != NEWLINE:
        code = text[np.uint64(end)]
        total = total * 31 + code if code > SPACE else total
        end += 1
    return start, end, total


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
    rows, line_start, line_end, line = 0, 0, -1, 0
    wanted = work[_SLOT]  # which `match` is done with when it returns
    while start < len(text) and rows + work.shape[1] <= len(found):
        size, kept = min(BATCH, len(text) - start), 0
        for item in range(match(text[start:], size, singles, sieve, index, work)):
            wanted[np.uint64(kept)] = item
            kept += strides[np.uint64(work[ENTRY, item])] > 0
        for item in wanted[:kept]:
            entry, position = work[ENTRY, item], start + work[PLACE, item]
            if strides[entry] > 1 and not line_start <= position <= line_end:
                line_start, line_end, line = _line_print(text, position)
            if strides[entry] == 1 or extend(line, line_end - position) % strides[entry] == 0:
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
