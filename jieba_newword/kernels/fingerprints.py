"""64-bit fingerprints of strings, and a hash index from fingerprints to numbers.

A fingerprint grows one symbol at a time, so an index that holds every prefix works as a trie.
Two of ten million strings share one with a chance of three in a million.
"""

import numpy as np

from ..arrays import Array
from .native import kernel
from .signatures import Matrix, Vector, helper

EMPTY = 0x1F3D5B79A2C4E681
"""The fingerprint of the empty string."""
MISSING = -1
AHEAD = 256
"""Fingerprints that are sought side by side."""
BLIND_STEPS = 2
"""Most searches end within so many slots."""


@helper
def extend(fingerprint: int, symbol: int) -> int:
    mixed = (np.uint64(fingerprint) ^ np.uint64(symbol)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(29))) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed ^ (mixed >> np.uint64(32)))  # type: ignore[return-value]


@helper
def first_slot(index: Array, fingerprint: int) -> int:
    return np.int64((np.uint64(fingerprint) >> np.uint64(32)) * np.uint64(len(index)) >> np.uint64(32))  # type: ignore[return-value]


@helper
def slot_from(index: Array, slot: int, fingerprint: int) -> int:
    """Where the fingerprint is, or would go."""
    while min(np.uint64(index[np.uint64(slot), 0] ^ fingerprint), np.uint64(~index[np.uint64(slot), 0])):  # one branch
        slot = slot + 1 if slot + 1 < len(index) else 0
    return slot


@helper
def find(index: Array, fingerprint: int) -> int:
    return index[slot_from(index, first_slot(index, fingerprint), fingerprint), 1]  # type: ignore[no-any-return]


@helper
def find_slots(index: Array, fingerprints: Array, slots: Array) -> None:
    """Where each fingerprint is, or would go. The first steps have no branch, so that the cache's misses overlap."""
    for row in range(len(fingerprints)):
        slots[row] = first_slot(index, fingerprints[row])
    for _ in range(BLIND_STEPS):
        for row in range(len(fingerprints)):
            key = index[np.uint64(slots[row]), 0]
            slot = slots[row] + ((key != fingerprints[row]) & (key != MISSING))
            slots[row] = slot if slot < len(index) else 0
    for row in range(len(fingerprints)):
        slots[row] = slot_from(index, slots[row], fingerprints[row])


def new_index(capacity: int) -> Array:
    return np.full((capacity * 3 // 2 + 1, 2), MISSING, np.int64)


def index_of(fingerprints: Array) -> Array:
    """An index from each of these distinct fingerprints to its position."""
    index = new_index(2 * len(fingerprints) + 64)  # roomy, for the searches that fail
    insert(index, fingerprints, np.arange(len(fingerprints)))
    return index


def first_places(fingerprints: Array) -> Array:
    """Where each distinct fingerprint first stands, in order. It is several times as fast as `np.unique`."""
    places = np.arange(len(fingerprints))
    index = new_index(len(fingerprints))
    insert(index, fingerprints[::-1], places[::-1])
    is_first = np.zeros(len(places) + 1, bool)  # the last is for MISSING
    is_first[index[:, 1]] = True
    return np.flatnonzero(is_first[:-1])


def with_room(index: Array, size: int) -> Array:
    """A copy of an index of positions, which stays fast with this many fingerprints in all."""
    if 3 * size < 2 * len(index):
        return index.copy()
    held = np.empty(index[:, 1].max() + 2, np.int64)  # the last is for MISSING
    held[index[:, 1]] = index[:, 0]
    larger = new_index(size * 3 // 2)
    insert(larger, held[:-1], np.arange(len(held) - 1))  # in their old order, since the first are found soonest
    return larger


def insert(index: Array, fingerprints: Array, values: Array) -> None:
    _insert(index, fingerprints, values, np.empty(AHEAD, np.int64))


@kernel
def _insert(
    index: Matrix[np.int64], fingerprints: Vector[np.int64], values: Vector[np.int64], slots: Vector[np.int64]
) -> None:
    for start in range(0, len(fingerprints), AHEAD):
        added = fingerprints[start : start + AHEAD]
        find_slots(index, added, slots)
        for row in range(len(added)):
            slot = np.uint64(slot_from(index, slots[row], added[row]))  # an earlier one may have taken it
            index[slot, 0], index[slot, 1] = added[row], values[start + row]


def look_up(index: Array, fingerprints: Array) -> Array:
    """The value of each fingerprint, in the same shape. A fingerprint of 0 is padding, and is missing."""
    values = np.empty(fingerprints.shape, np.int64)
    _look_up(index, fingerprints.ravel(), values.ravel())
    return values


@kernel
def _look_up(index: Matrix[np.int64], fingerprints: Vector[np.int64], values: Vector[np.int64]) -> None:
    for start in range(0, len(fingerprints), AHEAD):
        sought, slots = fingerprints[start : start + AHEAD], values[start : start + AHEAD]
        find_slots(index, sought, slots)
        for row in range(len(sought)):
            slots[row] = index[np.uint64(slots[row]), 1] | MISSING * (sought[row] == 0)


def prints(strings: Array) -> Array:
    """The fingerprint of each zero-padded row, or 0 for an empty one."""
    wholes = np.empty(len(strings), np.int64)
    _prints(strings, False, wholes)
    return wholes


def prefix_prints(strings: Array) -> Array:
    """Those of all the rows' prefixes, row after row."""
    prefixes = np.empty(np.count_nonzero(strings), np.int64)
    return prefixes[: _prints(strings, True, prefixes)]


@kernel
def _prints(strings: Matrix[np.uint32], of_prefixes: bool, found: Vector[np.int64]) -> int:
    size = 0
    for row in range(len(strings)):
        fingerprint, length = EMPTY, 0
        while length < strings.shape[1] and strings[row, length]:
            found[size] = fingerprint = extend(fingerprint, strings[row, length])
            size += of_prefixes
            length += 1
        if not of_prefixes:
            found[size] = fingerprint if length else 0
            size += 1
    return size


def part_prints(strings: Array) -> Array:
    """The fingerprints of each `row[:k + 1]` and of each `row[k:]`. Both are 0 past the row's end."""
    parts = np.zeros((2, *strings.shape), np.int64)
    _part_prints(strings, parts[0], parts[1])
    return parts


@kernel
def _part_prints(strings: Matrix[np.uint32], prefixes: Matrix[np.int64], suffixes: Matrix[np.int64]) -> None:
    for row in range(len(strings)):
        length = 0
        while length < strings.shape[1] and strings[row, length]:
            length += 1
        for start in range(length):
            fingerprint = EMPTY
            for end in range(start, length):
                fingerprint = extend(fingerprint, strings[row, end])
                if not start:
                    prefixes[row, end] = fingerprint
            suffixes[row, start] = fingerprint
