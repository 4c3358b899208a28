"""Nagao and Mori's counting: order the suffixes, and each string's occurrences lie side by side.

A bucket's windows are ordered one unit at a time, and only as deep as a string stays frequent.
"""

import math

import numpy as np

from ..arrays import Array
from .encode import DOT, FIRST_SPELLED, GLUE, HYPHEN, LAST_LINK, NUMBER, ROUTE_START, STOCK_START, STRAY, TOKEN_START
from .fingerprints import MISSING, extend, find
from .native import kernel
from .signatures import Matrix, Vector, helper

COUNTS = ("count", "left_av", "right_av")
MEASURES = (
    "left_entropy", "right_entropy", "left_top_share", "right_top_share", "left_boundary", "right_boundary",
    "alone", "jieba_whole", "hmm_whole", "aligned", "left_aligned", "right_aligned", "hmm_aligned",
    "left_hmm_aligned", "right_hmm_aligned", "left_stray", "right_stray", "left_glue", "right_glue",
)  # fmt: skip
_FIRST_SHARE = MEASURES.index("alone")
LEFT, RIGHT = 0, 1
"""Each side's place among the counts and measures. LEFT is also the window's column for that neighbour."""


@helper
def _tally(windows: Array, group: Array, column: int, tally: Array, seen: Array) -> int:
    """Count the group's units in one column, list the distinct ones in `seen`, and return how many those are."""
    distinct = 0
    for row in group:
        unit = np.uint64(windows[row, np.uint64(column)] & NUMBER)
        seen[np.uint64(distinct)] = unit
        distinct += tally[unit] == 0
        tally[unit] += 1
    return distinct


@helper
def _describe(tally: Array, seen: Array, count: int, side: int, counts: Array, measures: Array) -> None:
    """One side's variety, entropy, commonest neighbour and boundaries. Each boundary is a neighbour seen once."""
    entropy, top = 0.0, 0
    log_count = math.log(count)
    for unit in seen:
        if unit > LAST_LINK:
            entropy += tally[unit] * (log_count - math.log(tally[unit]) if tally[unit] > 1 else log_count)
            top = max(top, tally[unit])
    counts[1 + side] = _variety(tally, len(seen))
    boundaries = tally[0] + tally[HYPHEN] + tally[DOT]
    measures[side] = (entropy + boundaries * log_count) / count
    measures[2 + side], measures[4 + side] = top / count, boundaries / count


@helper
def _shares(windows: Array, group: Array, depth: int, shares: Array) -> None:
    """How jieba's cut meets the occurrences, in the order of MEASURES."""
    alone = stock_whole = whole = 0
    aligned = left_aligned = right_aligned = hmm_aligned = left_hmm = right_hmm = 0
    left_stray = right_stray = left_glue = right_glue = 0
    for row in group:
        left, first, right = windows[row, 0], windows[row, 1], windows[row, np.uint64(depth + 1)]
        both, inner = first & right, 0
        for column in range(2, depth + 1):
            inner |= windows[row, np.uint64(column)]
        alone += (left | right) & NUMBER <= LAST_LINK
        stock_whole += both & ~inner & STOCK_START != 0
        whole += both & ~inner & TOKEN_START != 0
        aligned += both & ROUTE_START != 0
        left_aligned += first & ROUTE_START != 0
        right_aligned += right & ROUTE_START != 0
        hmm_aligned += both & TOKEN_START != 0
        left_hmm += first & TOKEN_START != 0
        right_hmm += right & TOKEN_START != 0
        left_stray += left & STRAY != 0
        right_stray += right & STRAY != 0
        left_glue += left & GLUE != 0
        right_glue += right & GLUE != 0
    sums = (
        alone, stock_whole, whole, aligned, left_aligned, right_aligned, hmm_aligned, left_hmm, right_hmm,
        left_stray, right_stray, left_glue, right_glue,
    )  # fmt: skip
    for share in range(len(sums)):
        shares[share] = sums[share] / len(group)


@helper
def _variety(tally: Array, distinct: int) -> int:
    return distinct + max(tally[0] - 1, 0) + max(tally[HYPHEN] - 1, 0) + max(tally[DOT] - 1, 0)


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
    windows: Matrix[np.uint32],
    order: Vector[np.uint64],
    stack: Matrix[np.int64],
    height: int,
    min_count: int,
    min_length: int,
    min_variety: int,
    guide: Matrix[np.int64],
    spare: Vector[np.uint64],
    tally: Vector[np.int64],
    seen: Vector[np.uint32],
    strings: Matrix[np.uint32],
    counts: Matrix[np.int64],
    measures: Matrix[np.float32],
    nodes: Matrix[np.int64],
) -> tuple[int, int, int, int]:
    """Visit the frequent strings depth first, until the stack is empty or an output is full.

    A row of the stack is a string: its span in `order`, its length and its fingerprint. A guide, if not empty,
    holds the only strings to visit. Every string of two units or more gets a row of `nodes`, its fingerprint and
    count; one with enough variety gets a row of `strings`, `counts` and `measures`.
    Returns the stack's height, the two numbers of rows, and how many strings lacked variety.
    """
    rows = visited = pieces = 0
    guided = len(guide) > 0
    while height and rows < len(strings) and visited < len(nodes):
        height -= 1
        start, stop, depth, fingerprint = stack[height, 0], stack[height, 1], stack[height, 2], stack[height, 3]
        group, count = order[start:stop], stop - start
        if depth > 1:
            nodes[visited, 0], nodes[visited, 1] = fingerprint, count
            visited += 1
        first, last = windows[group[0], 1] & NUMBER, windows[group[0], depth] & NUMBER
        listed = (
            depth >= min_length and min(first, last) > LAST_LINK and (depth > 1 or guided or first >= FIRST_SPELLED)
        )
        free = listed
        if listed:
            distinct = _tally(windows, group, LEFT, tally, seen)
            free = _variety(tally, distinct) >= min_variety
            if free:
                _describe(tally, seen[:distinct], count, LEFT, counts[rows], measures[rows])
            for unit in seen[:distinct]:
                tally[unit] = 0
        distinct = _tally(windows, group, depth + 1, tally, seen)
        if free and _variety(tally, distinct) >= min_variety:
            _describe(tally, seen[:distinct], count, RIGHT, counts[rows], measures[rows])
            _shares(windows, group, depth, measures[rows, _FIRST_SHARE:])
            for column in range(strings.shape[1]):
                strings[rows, column] = windows[group[0], column + 1] & NUMBER if column < depth else 0
            counts[rows, 0] = count
            rows += 1
        else:
            pieces += listed

        children = 0
        for unit in seen[:distinct]:
            grows = unit != 0 and depth < strings.shape[1] and tally[unit] >= min_count
            if grows and (not guided or find(guide, extend(fingerprint, unit)) != MISSING):
                seen[children] = unit
                children += 1
            else:
                tally[unit] = 0
        if not children:
            continue
        if depth == 1:  # buckets part on the first two units, so this order makes the output independent of them
            _sort(seen[:children])
        end = 0
        for child in range(children):
            unit, top = seen[child], height + children - 1 - child
            stack[top, 0], stack[top, 1] = start + end, start + end + tally[unit]
            stack[top, 2], stack[top, 3] = depth + 1, extend(fingerprint, unit)
            tally[unit], end = end + 1, end + tally[unit]  # now the child's next free place, counted from 1
        height += children
        if distinct > 1:
            for row in group:
                child_unit = np.uint64(windows[row, np.uint64(depth + 1)] & NUMBER)
                spare[np.uint64(tally[child_unit])] = row  # place 0 takes the rare children's rows, sparing a branch
                tally[child_unit] += tally[child_unit] > 0
            for position in range(end):
                group[position] = spare[position + 1]
        for unit in seen[:children]:
            tally[unit] = 0
    return height, rows, visited, pieces
