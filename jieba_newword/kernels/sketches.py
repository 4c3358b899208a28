"""A few numbers for each line, by which its copies and near copies are found without reading it again."""

import numpy as np

from ..arrays import Array
from .encode import HAN, OTHER
from .fingerprints import EMPTY, extend
from .native import kernel
from .signatures import Matrix, Vector, helper

PRINT, HEAD, TAIL, LEAST = range(4)
"""Columns that copies share: fingerprints of all the line's units, of its first and its last eight, and from LEAST on
the least hash of five neighbouring units, in each of BINS ranges. A near copy is all but sure to share one."""
BINS = 3
SIZE, HAN_SIZE, MARKS, LAST, PARITY = range(LEAST + BINS, LEAST + BINS + 5)
"""The characters in clauses; the Han ones; the marks before the last of them, blanks apart; the last character.
From PARITY on are 256 bits, one of which each character flips, so two lines differ in about a bit a character."""
COLUMNS = PARITY + 4
CHARACTERS_A_CHANGE, MOST_CHANGES = 4, 16
"""A near copy adds or lacks at most one in four Han characters, and sixteen in all. Replacing one does both."""
COMPARED = 3
"""Among the lines that share a fingerprint, each is compared with the first, and with so many before it."""
_ODD = np.uint64(0x9E3779B97F4A7C15)


@kernel
def sketch_lines(text: Vector[np.uint32], scripts: Vector[np.uint8], sketches: Matrix[np.int64]) -> None:
    """Fill a row of zeros for the line after each line end. What is no unit leaves no trace in the fingerprints."""
    position = 1
    for line in range(len(sketches)):
        row = sketches[line]
        fingerprint = EMPTY
        eight = five = np.uint64(0)
        size = han = marks = inner_marks = last = 0
        while text[np.uint64(position)] != 10:
            code, script = text[np.uint64(position)], scripts[np.uint64(position)]
            position += 1
            if script == OTHER:
                if code > 32 and code != 0x3000:
                    marks += 1
                    last = code
                continue
            size += 1
            han += script == HAN
            inner_marks, last = marks, code
            mixed = np.uint64(code) * _ODD
            row[PARITY + np.int64(mixed >> np.uint64(62))] ^= 1 << np.int64(mixed >> np.uint64(56) & np.uint64(63))
            eight = (eight << np.uint64(8)) + mixed
            five = (five << np.uint64(13)) + mixed
            if size >= 5:
                hashed = np.int64((five ^ five >> np.uint64(31)) * _ODD)
                column = LEAST + ((hashed >> 32 & 0xFFFF) * BINS >> 16)
                row[column] = min(row[column], hashed | -1 << 63)
            fingerprint = extend(fingerprint, code)
            if size == 8:
                row[HEAD] = fingerprint
        position += 1
        row[PRINT] = fingerprint if size else 0
        row[TAIL] = extend(EMPTY, eight)  # type: ignore[arg-type]
        row[SIZE], row[HAN_SIZE], row[MARKS], row[LAST] = size, han, inner_marks, last


@helper
def _near(traits: Array, line: int, other: int) -> bool:
    allowed = min(max(traits[line, 0], traits[other, 0]) // CHARACTERS_A_CHANGE, MOST_CHANGES)
    if abs(traits[line, 0] - traits[other, 0]) > allowed:
        return False
    for column in range(1, traits.shape[1]):
        bits = traits[line, column] ^ traits[other, column]
        while bits and allowed >= 0:
            bits &= bits - 1
            allowed -= 1
    return allowed >= 0


@kernel
def mark_near_copies(
    keys: Vector[np.int64], traits: Matrix[np.int64], order: Vector[np.int64], copies: Vector[np.bool_]
) -> None:
    """`order` lists the lines by key, earliest first. A row of `traits` is a line's Han size and its parity bits."""
    first = 0
    for place in range(1, len(order)):
        line = order[place]
        if keys[line] != keys[order[first]]:
            first = place
        for earlier in range(max(place - COMPARED - 1, first), place):
            other = order[earlier if earlier >= place - COMPARED else first]
            copies[line] |= _near(traits, line, other)
