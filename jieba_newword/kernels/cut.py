"""jieba's precise mode on arrays: the likeliest path through the dictionary, then the HMM on what is left.

The cut is the same as jieba's, but takes linear time on any text.
"""

import numpy as np

from ..arrays import Array
from .compiler import helper, kernel
from .fingerprints import EMPTY, MISSING, extend, find

FIRST_HAN, LAST_HAN = 0x4E00, 0x9FD5
"""The only Han characters that jieba joins."""
TOKEN, ROUTE = 1, 2
"""Marks on a character: a token starts here; a step of the dictionary's path starts here."""
BEGIN, END, MIDDLE, SINGLE = range(4)
"""The HMM's states, in the order in which jieba breaks ties."""
START, EMISSIONS = 4, 5
"""Rows of the HMM's table: the four states' transitions, then the start, then each character's emissions."""
NOT_A_WORD = np.inf
"""The weight of an entry that is only a prefix of words."""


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
def _joins(code: int) -> bool:
    return _is_han(code) or is_alphanumeric(code) or code in (35, 37, 38, 43, 45, 46, 95)  # the signs #%&+-._


@helper
def _route(
    text: Array,
    start: int,
    stop: int,
    index: Array,
    weights: Array,
    rarest: float,
    whole: bool,
    best: Array,
    ends: Array,
) -> None:
    """From each position, the best path's weight and first step's end. Without `whole`, no step may span all."""
    best[stop] = 0.0
    for position in range(stop - 1, start - 1, -1):
        top, top_end, found = rarest + best[position + 1], position + 1, False
        fingerprint = EMPTY
        for end in range(position + 1, stop + 1 if whole or position > start else stop):
            fingerprint = extend(fingerprint, text[end - 1])
            entry = find(index, fingerprint)
            if entry == MISSING:
                break
            if weights[entry] != NOT_A_WORD:
                weight = weights[entry] + best[end]
                if not found or weight >= top:
                    top, top_end, found = weight, end, True
        best[position], ends[position] = top, top_end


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
    text: Array, start: int, stop: int, index: Array, weights: Array, hmm: Array, came_from: Array, marks: Array
) -> None:
    """A run of single characters goes to the HMM, unless it spells a word that lost."""
    fingerprint = EMPTY
    for position in range(start, stop):
        fingerprint = extend(fingerprint, text[position])
    entry = find(index, fingerprint) if stop - start > 1 else MISSING
    if stop - start == 1 or (entry != MISSING and weights[entry] != NOT_A_WORD):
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
def cut(
    text: Array,
    wanted: Array,
    index: Array,
    weights: Array,
    rarest: float,
    hmm: Array,
    best: Array,
    ends: Array,
    came_from: Array,
    marks: Array,
) -> None:
    """Rewrite the marks of each block of joinable characters that holds a wanted one."""
    start = 0
    while start < len(text):
        stop, is_wanted = start, False
        while stop < len(text) and _joins(text[stop]):
            is_wanted |= wanted[stop]
            stop += 1
        if is_wanted:
            for position in range(start, stop):
                marks[position] = 0
            _route(text, start, stop, index, weights, rarest, stop > start, best, ends)
            singles = position = start
            while position <= stop:
                end = ends[position] if position < stop else stop + 2
                if end > position + 1:
                    if singles < position:
                        _cut_singles(text, singles, position, index, weights, hmm, came_from, marks)
                    singles = end
                if position < stop:
                    marks[position] |= ROUTE | TOKEN if end > position + 1 else ROUTE
                position = end
        start = stop + 1


@kernel
def split(
    words: Array, index: Array, weights: Array, rarest: float, best: Array, ends: Array, sizes: Array, entries: Array
) -> None:
    """The best way to cut each zero-padded word alone into two pieces or more: the pieces' sizes and entries."""
    for row in range(len(words)):
        word, length = words[row], 0
        while length < len(word) and word[length]:
            length += 1
        _route(word, np.int64(0), length, index, weights, rarest, length == 1, best, ends)
        position = piece = 0
        while position < length:
            fingerprint = EMPTY
            for inner in range(position, ends[position]):
                fingerprint = extend(fingerprint, word[inner])
            sizes[row, piece], entries[row, piece] = ends[position] - position, find(index, fingerprint)
            position, piece = ends[position], piece + 1
