"""Finding a shortlist of words in text."""

from ..arrays import Array
from .compiler import kernel
from .fingerprints import EMPTY, MISSING, extend, find


@kernel
def sample_occurrences(
    text: Array, index: Array, strides: Array, salt: int, start: int, found: Array
) -> tuple[int, int]:
    """From `start` on, write (entry, position) for about one in `strides[entry]` occurrences. Prefixes have 0.

    Returns the rows written and where to go on, which is short of the text's end if `found` ran out of room.
    """
    rows = 0
    while start < len(text) and rows < len(found) // 2:
        fingerprint = EMPTY
        for position in range(start, len(text)):
            fingerprint = extend(fingerprint, text[position])
            entry = find(index, fingerprint)
            if entry == MISSING:
                break
            if strides[entry] and extend(salt, start) % strides[entry] == 0:
                found[rows, 0], found[rows, 1] = entry, start
                rows += 1
        start += 1
    return rows, start
