"""Counts that are kept only for the keys that occur."""

from collections.abc import Iterable

import numpy as np

from ..arrays import Array

Counts = tuple[Array, Array]
"""Distinct keys in rising order, and a count or a row of counts for each."""


def summed(parts: Iterable[Counts], none: Counts) -> Counts:
    """Shards share most of their keys, so their counts are merged as they come."""
    waiting = [none]
    for part in parts:
        waiting.append(part)
        if sum(len(keys) for keys, _ in waiting[1:]) > len(waiting[0][0]):
            waiting = [_merged(waiting)]
    return _merged(waiting)


def _merged(parts: list[Counts]) -> Counts:
    keys, counts = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    order = np.argsort(keys, kind="stable")  # which merges sorted runs in linear time
    keys = keys[order]
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[firsts], np.add.reduceat(counts[order], firsts)
