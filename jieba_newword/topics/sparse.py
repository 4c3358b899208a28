"""Counts that are kept only for the keys that occur."""

from collections.abc import Iterable

import numpy as np

from ..arrays import Array

Counts = tuple[Array, Array]
"""Distinct keys in rising order, and a count or a row of counts for each."""
RANGE_KEYS = 1 << 16


def summed(parts: Iterable[Counts], none: Counts) -> Counts:
    """Shards share most of their keys, so their counts are merged as they come."""
    waiting = [none]
    for part in parts:
        waiting.append(part)
        if sum(len(keys) for keys, _ in waiting[1:]) > len(waiting[0][0]):
            waiting = [_merged(waiting)]
    return _merged(waiting)


def _merged(parts: list[Counts]) -> Counts:
    """A range of keys at a time, so that little is held besides the parts and their sum."""
    longest = max((keys for keys, _ in parts), key=len)
    limits = longest[RANGE_KEYS::RANGE_KEYS]
    split = [[np.split(array, np.searchsorted(part[0], limits)) for array in part] for part in parts]
    room = sum(len(keys) for keys, _ in parts)  # pages that are never written cost nothing
    all_keys, all_counts = (np.empty((room, *array.shape[1:]), array.dtype) for array in parts[0])
    size = 0
    for number in range(len(limits) + 1):
        keys, counts = _merged_at_once([(keys[number], counts[number]) for keys, counts in split])
        all_keys[size : size + len(keys)] = keys
        all_counts[size : size + len(keys)] = counts
        size += len(keys)
    return all_keys[:size], all_counts[:size]


def _merged_at_once(parts: list[Counts]) -> Counts:
    keys, counts = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    order = np.argsort(keys, kind="stable")  # which merges sorted runs in linear time
    keys = keys[order]
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[firsts], np.add.reduceat(counts[order], firsts)
