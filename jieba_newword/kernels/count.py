"""Nagao and Mori's counting: order the suffixes, and each string's occurrences lie side by side.

A bucket's suffixes are copied out as windows: the unit before, then the suffix's first units. They are ordered
one unit at a time, and only as deep as a string stays frequent.
"""

import math

import numpy as np

from ..arrays import Array
from .compiler import helper, kernel
from .encode import FIRST_SPELLED, GLUE, NUMBER, NUMBER_BITS, ROUTE_START, STOCK_START, STRAY, TOKEN_START
from .fingerprints import EMPTY, MISSING, extend, find

COUNTS = ("count", "left_av", "right_av")
MEASURES = (
    "left_entropy", "right_entropy", "left_top_share", "right_top_share", "left_boundary", "right_boundary",
    "alone", "jieba_whole", "hmm_whole", "aligned", "left_aligned", "right_aligned", "hmm_aligned",
    "left_hmm_aligned", "right_hmm_aligned", "left_stray", "right_stray", "left_glue", "right_glue",
)  # fmt: skip
_FIRST_SHARE = MEASURES.index("alone")
LEFT, RIGHT = 0, 1


@kernel
def gather(units: Array, low: int, high: int, guide: Array, windows: Array, filled: int) -> int:
    """Append the windows of the suffixes whose first two units, as one number, lie in [low, high)."""
    first_low, first_span = np.uint64(low >> NUMBER_BITS), np.uint64(((high - 1) >> NUMBER_BITS) - (low >> NUMBER_BITS))
    width = windows.shape[1]
    for before in range(len(units) - width):
        first = units[np.uint64(before + 1)] & NUMBER
        if np.uint64(first) - first_low > first_span:
            continue
        second = units[before + 2] & NUMBER
        if not low <= first << NUMBER_BITS | second < high or not (second or first >= FIRST_SPELLED):
            continue
        if len(guide) and find(guide, extend(EMPTY, first)) == MISSING:
            continue
        for column in range(width):
            windows[np.uint64(filled), np.uint64(column)] = units[np.uint64(before + column)]
        filled += 1
    return filled


@helper
def _tally(windows: Array, group: Array, column: int, tally: Array, seen: Array) -> int:
    """Count the group's units in one column, list the distinct ones in `seen`, and return how many those are."""
    distinct = 0
    for row in group:
        unit = windows[row, column] & NUMBER
        seen[distinct] = unit
        distinct += tally[unit] == 0
        tally[unit] += 1
    return distinct


@helper
def _describe(tally: Array, seen: Array, count: int, side: int, counts: Array, measures: Array) -> None:
    """One side's variety, entropy, commonest neighbour and boundaries. Each boundary is a neighbour seen once."""
    entropy, top = 0.0, 0
    log_count = math.log(count)
    for unit in seen:
        if unit:
            entropy += tally[unit] * (log_count - math.log(tally[unit]) if tally[unit] > 1 else log_count)
            top = max(top, tally[unit])
    counts[1 + side] = len(seen) + max(tally[0] - 1, 0)
    measures[side] = (entropy + tally[0] * log_count) / count
    measures[2 + side], measures[4 + side] = top / count, tally[0] / count


@helper
def _shares(windows: Array, group: Array, depth: int, sums: Array, measures: Array) -> None:
    """How jieba's cut meets the occurrences, in the order of MEASURES."""
    for share in range(len(sums)):
        sums[share] = 0
    for row in group:
        left, first, right = windows[row, 0], windows[row, 1], windows[row, depth + 1]
        inner = 0
        for column in range(2, depth + 1):
            inner |= windows[row, column]
        both = first & right
        sums[0] += (left | right) & NUMBER == 0
        sums[1] += both & ~inner & STOCK_START != 0
        sums[2] += both & ~inner & TOKEN_START != 0
        sums[3] += both & ROUTE_START != 0
        sums[4] += first & ROUTE_START != 0
        sums[5] += right & ROUTE_START != 0
        sums[6] += both & TOKEN_START != 0
        sums[7] += first & TOKEN_START != 0
        sums[8] += right & TOKEN_START != 0
        sums[9] += left & STRAY != 0
        sums[10] += right & STRAY != 0
        sums[11] += left & GLUE != 0
        sums[12] += right & GLUE != 0
    for share in range(len(sums)):
        measures[_FIRST_SHARE + share] = sums[share] / len(group)


@helper
def _sort(values: Array) -> None:
    """Shell's sort, which compiles in a fraction of the time that numba's own takes."""
    gap = len(values)
    while gap > 1:
        gap = gap * 5 // 11 if gap > 2 else 1
        for end in range(gap, len(values)):
            value, position = values[end], end
            while position >= gap and values[position - gap] > value:
                values[position] = values[position - gap]
                position -= gap
            values[position] = value


@kernel
def walk(
    windows: Array,
    order: Array,
    stack: Array,
    height: int,
    min_count: int,
    min_length: int,
    min_variety: int,
    guide: Array,
    spare: Array,
    tally: Array,
    seen: Array,
    sums: Array,
    strings: Array,
    counts: Array,
    measures: Array,
    nodes: Array,
) -> tuple[int, int, int, int]:
    """Visit the frequent strings depth first, until the stack is empty or an output is full.

    A row of the stack is a string: its span in `order`, its length and its fingerprint. A guide, if not empty,
    holds the only strings to visit. Every string of two units or more gets a row of `nodes`, its fingerprint and
    count; one with enough variety gets a row of `strings`, `counts` and `measures`.
    Returns the stack's height, the two numbers of rows, and how many strings lacked variety.
    """
    rows = visited = pieces = 0
    while height and rows < len(strings) and visited < len(nodes):
        height -= 1
        start, stop, depth, fingerprint = stack[height, 0], stack[height, 1], stack[height, 2], stack[height, 3]
        group, count = order[start:stop], stop - start
        if depth > 1:
            nodes[visited, 0], nodes[visited, 1] = fingerprint, count
            visited += 1
        listed = depth > 1 or (depth >= min_length and windows[group[0], 1] & NUMBER >= FIRST_SPELLED)
        if listed:
            distinct = _tally(windows, group, np.int64(LEFT), tally, seen)
            _describe(tally, seen[:distinct], count, np.int64(LEFT), counts[rows], measures[rows])
            for unit in seen[:distinct]:
                tally[unit] = 0
        distinct = _tally(windows, group, depth + 1, tally, seen)
        if listed:
            _describe(tally, seen[:distinct], count, np.int64(RIGHT), counts[rows], measures[rows])
            if min(counts[rows, 1], counts[rows, 2]) < min_variety:
                pieces += 1
            else:
                _shares(windows, group, depth, sums, measures[rows])
                for column in range(strings.shape[1]):
                    strings[rows, column] = windows[group[0], column + 1] & NUMBER if column < depth else 0
                counts[rows, 0] = count
                rows += 1

        children = 0
        for unit in seen[:distinct]:
            grows = unit != 0 and depth < strings.shape[1] and tally[unit] >= min_count
            if grows and (not len(guide) or find(guide, extend(fingerprint, unit)) != MISSING):
                seen[children] = unit
                children += 1
            else:
                tally[unit] = 0
        if not children:
            continue
        if depth < 2:  # buckets part on the first two units, so this order makes the output independent of them
            _sort(seen[:children])
        end = 0
        for child in range(children):
            unit, top = seen[child], height + children - 1 - child
            stack[top, 0], stack[top, 1] = start + end, start + end + tally[unit]
            stack[top, 2], stack[top, 3] = depth + 1, extend(fingerprint, unit)
            tally[unit], end = end + 1, end + tally[unit]  # now the child's next free place, counted from 1
        height += children
        for row in group:
            unit = windows[row, depth + 1] & NUMBER
            if tally[unit]:
                spare[tally[unit] - 1] = row
                tally[unit] += 1
        for position in range(end):
            group[position] = spare[position]
        for unit in seen[:children]:
            tally[unit] = 0
    return height, rows, visited, pieces


@kernel
def count_strings(units: Array, index: Array, counts: Array) -> None:
    """Count the strings of an index that holds every prefix of each."""
    for start in range(len(units)):
        fingerprint = EMPTY
        for position in range(start, len(units)):
            unit = units[position] & NUMBER
            fingerprint = extend(fingerprint, unit)
            entry = find(index, fingerprint) if unit else MISSING
            if entry == MISSING:
                break
            counts[entry] += 1
