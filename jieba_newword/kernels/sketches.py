"""A few numbers for each line, by which its copies and near copies are found without reading it again."""

import numpy as np

from ..arrays import Array
from .compiler import kernel
from .encode import HAN, OTHER
from .fingerprints import EMPTY, extend

PRINT, HEAD, TAIL, LEAST = range(4)
"""Columns that copies share: fingerprints of all the line's units, of its first and its last eight, and from LEAST on
the least hash of five neighbouring units, in each of BINS ranges. A near copy is all but sure to share one."""
BINS = 4
SIZE, HAN_SIZE, MARKS, LAST, PARITY = range(LEAST + BINS, LEAST + BINS + 5)
"""The characters in clauses; the Han ones; the marks before the last of them, blanks apart; the last character.
From PARITY on are 256 bits, one of which each character flips, so two lines differ in about a bit a character."""
COLUMNS = PARITY + 4
_ODD = np.uint64(0x9E3779B97F4A7C15)


@kernel
def sketch_lines(text: Array, scripts: Array, sketches: Array) -> None:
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
                column = LEAST + (hashed >> 32 & BINS - 1)
                row[column] = min(row[column], hashed | -1 << 63)
            fingerprint = extend(fingerprint, code)
            if size == 8:
                row[HEAD] = fingerprint
        position += 1
        row[PRINT] = fingerprint if size else 0
        row[TAIL] = extend(EMPTY, eight)  # type: ignore[arg-type]
        row[SIZE], row[HAN_SIZE], row[MARKS], row[LAST] = size, han, inner_marks, last
