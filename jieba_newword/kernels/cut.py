"""jieba's precise mode on arrays: the `route` through the dictionary, then the HMM on what is left.

The cut is the same as jieba's, but takes linear time on any text.
"""

import string

import numpy as np

from ..arrays import Array, code_points
from .fingerprints import EMPTY, extend, find
from .native import kernel
from .route import NOT_A_WORD
from .signatures import Matrix, Vector, helper
from .trie import passes

FIRST_HAN, LAST_HAN = 0x4E00, 0x9FD5
"""The only Han characters that jieba joins."""
TOKEN, ROUTE = 1, 2
"""Marks on a character: a token starts here; a step of the dictionary's path starts here."""
BEGIN, END, MIDDLE, SINGLE = range(4)
"""The HMM's states, in the order in which jieba breaks ties."""
START, EMISSIONS = 4, 5
"""Rows of the HMM's table: the four states' transitions, then the start, then each character's emissions."""
_ASCII = code_points(string.ascii_letters + string.digits + "#%&+-._")
JOINED = np.zeros(LAST_HAN + 2, np.uint32)
"""Each code point that jieba may join with its neighbours, and 0 for the others."""
JOINED[FIRST_HAN:-1] = np.arange(FIRST_HAN, LAST_HAN + 1)
JOINED[_ASCII] = _ASCII


@helper
def _is_han(code: int) -> bool:
    return FIRST_HAN <= code <= LAST_HAN


@helper
def _is_digit(code: int) -> bool:
    return 48 <= code <= 57


@helper
def is_alphanumeric(code: int) -> bool:
    return _is_digit(code) or 65 <= code <= 90 or 97 <= code <= 122


@helper
def _viterbi(text: Array, start: int, stop: int, hmm: Array, came_from: Array, marks: Array) -> None:
    row = EMISSIONS + text[start] - FIRST_HAN
    begin, end = hmm[START, BEGIN] + hmm[row, BEGIN], hmm[START, END] + hmm[row, END]
    middle, single = hmm[START, MIDDLE] + hmm[row, MIDDLE], hmm[START, SINGLE] + hmm[row, SINGLE]
    for position in range(start + 1, stop):
        row = EMISSIONS + text[position] - FIRST_HAN
        next_begin = _step(hmm, row, BEGIN, END, end, SINGLE, single, came_from, position)
        next_single = _step(hmm, row, SINGLE, END, end, SINGLE, single, came_from, position)
        end = _step(hmm, row, END, BEGIN, begin, MIDDLE, middle, came_from, position)
        middle = _step(hmm, row, MIDDLE, BEGIN, begin, MIDDLE, middle, came_from, position)
        begin, single = next_begin, next_single
    state = SINGLE if single >= end else END
    for position in range(stop - 1, start, -1):
        if state == BEGIN or state == SINGLE:  # noqa: SIM109
            marks[position] |= TOKEN
        state = came_from[position, state]
    marks[start] |= TOKEN


@helper
def _step(
    hmm: Array,
    row: int,
    state: int,
    low: int,
    low_weight: float,
    high: int,
    high_weight: float,
    came_from: Array,
    at: int,
) -> float:
    by_low: float = low_weight + hmm[low, state] + hmm[row, state]
    by_high: float = high_weight + hmm[high, state] + hmm[row, state]
    came_from[at, state] = high if by_high >= by_low else low
    return max(by_low, by_high)


@helper
def _cut_ascii(text: Array, position: int, stop: int, marks: Array) -> int:
    """Mark one token of letters, digits or signs, and return its end."""
    marks[position] |= TOKEN
    if not is_alphanumeric(text[position]):
        while position < stop and not _is_han(text[position]) and not is_alphanumeric(text[position]):
            position += 1
        return position
    while position < stop and is_alphanumeric(text[position]):
        position += 1
    if position + 1 < stop and text[position] == 46 and _is_digit(text[position + 1]):  # a decimal point
        position += 1
        while position < stop and _is_digit(text[position]):
            position += 1
    return position + 1 if position < stop and text[position] == 37 else position  # a percent sign


@helper
def _cut_singles(
    text: Array,
    start: int,
    stop: int,
    sieve: Array,
    index: Array,
    logs: Array,
    hmm: Array,
    came_from: Array,
    marks: Array,
) -> None:
    """A run of single characters goes to the HMM, unless it spells a word that lost."""
    fingerprint = EMPTY
    for position in range(start, stop):
        fingerprint = extend(fingerprint, text[position])
    if stop - start == 1 or (passes(sieve, fingerprint) and logs[find(index, fingerprint)] != NOT_A_WORD):
        for position in range(start, stop):
            marks[position] |= TOKEN
        return
    while start < stop:
        end = start
        while end < stop and _is_han(text[end]):
            end += 1
        if end > start:
            _viterbi(text, start, end, hmm, came_from, marks)
        start = end if end > start else _cut_ascii(text, start, stop, marks)


@kernel
def clauses_with(text: Vector[np.uint32], wanted: Vector[np.int64], places: Vector[np.int32]) -> int:
    """List the first 0, then the places of each run that holds a wanted one and of the 0 after it. Returns how many."""
    places[0] = stop = 0
    size = 1
    for item in range(len(wanted)):
        position: int = wanted[item]
        if position < stop or not text[position]:
            continue
        stop = position
        while text[stop - 1]:
            stop -= 1
        while stop <= position or text[stop - 1]:
            places[size] = stop
            size += 1
            stop += 1
    return size


@kernel
def mark(
    blocks: Vector[np.uint32],
    sizes: Vector[np.uint8],
    sieve: Vector[np.uint8],
    index: Matrix[np.int64],
    logs: Vector[np.float64],
    hmm: Matrix[np.float64],
    came_from: Matrix[np.uint8],
    marks: Vector[np.uint8],
) -> None:
    """Follow the route, and rewrite the marks of the characters that are not 0."""
    singles = position = 0
    while position < len(blocks):
        at = np.uint64(position)
        size = np.int64(sizes[at])
        if size == 1 and blocks[at]:
            marks[at] = ROUTE
        else:
            if singles < position:
                _cut_singles(blocks, singles, position, sieve, index, logs, hmm, came_from, marks)
            singles = position + size  # type: ignore[assignment]
            for inner in range(position, singles if size > 1 else position):
                marks[np.uint64(inner)] = ROUTE | TOKEN if inner == position else 0
        position += size  # type: ignore[assignment]
