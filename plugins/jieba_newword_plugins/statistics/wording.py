"""Whether a candidate's wording alone is that of a word or a term: 离岸信托 is, and 校园情况 is not.

Counts cannot tell those apart. A small network can, from a vector for each common word and character.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from jieba_newword import Array, Statistic, Table, data_file, hookimpl

LONGEST_KEY, KEY_BITS = 4, 16
"""A word's key is its code points side by side in one number."""
ABSENT, UNKNOWN = 0, 1
"""The first two keys. They stand for no piece, and for one that has no vector."""
SLOTS, MOST_SIZE = 10, 5
COLUMNS = ("wording_odds", "pair_wording_odds")
REQUIRES = ("characters", "length", "pieces", "piece_sizes")


@dataclass(frozen=True)
class Wording:
    """All are whole numbers, so that every sum is exact and a candidate scores the same in any batch."""

    keys: Array
    """In rising order."""
    vectors: Array
    """A row a key."""
    inner: Array
    """From the slots' vectors, side by side, to the hidden units' gates and then their values.

    A unit is the product of the two, where its gate is positive. So it can say whether two words go together."""
    by_shape: Array
    """Their biases, a row for each of `shapes`."""
    outer: Array
    scale: Array
    intercept: Array

    def log_odds(self, table: Table) -> Array:
        inputs = self.vectors[rows_of(self.keys, slot_keys(table))].reshape(len(table), len(self.inner))
        sums = inputs.astype(np.float32) @ self.inner.astype(np.float32) + self.by_shape[shapes(table)]
        gates, values = np.split(sums.astype(np.int64), 2, axis=1)
        odds: Array = (np.maximum(gates, 0) * values) @ self.outer.astype(np.int64) * self.scale + self.intercept
        return odds


def keys_of(characters: Array, starts: Array, sizes: Array) -> Array:
    """The keys of stretches of each row of code points. `starts` and `sizes` have a column a stretch."""
    places = starts + np.arange(len(characters))[:, None] * characters.shape[1]
    codes = np.minimum(characters, (1 << KEY_BITS) - 1).astype(np.uint64)
    keys = np.zeros(starts.shape, np.uint64)
    for offset in range(LONGEST_KEY):
        keys |= (codes.take(places + offset, mode="clip") * (offset < sizes)) << np.uint64(KEY_BITS * offset)
    return np.where(sizes > LONGEST_KEY, np.uint64(UNKNOWN), keys)


def slot_keys(table: Table) -> Array:
    """The first two pieces and the last two, and as many characters; then the characters beside the outer cuts."""
    length, pieces, sizes = table["length"], table["pieces"], table["piece_sizes"]
    rows = np.arange(len(table))
    first, last = sizes[:, 0], sizes[rows, pieces - 1]
    second = sizes[rows, np.minimum(1, pieces - 1)] * (pieces > 2)
    last_but_one = sizes[rows, pieces - 2] * (pieces > 2)
    stretches: list[tuple[Array | int, Array | int]] = []
    stretches += [(0, first), (first, second), (length - last - last_but_one, last_but_one), (length - last, last)]
    stretches += [(0, 1), (1, length > 2), (length - 2, length > 2), (length - 1, 1)]
    stretches += [(first - 1, first > 1), (length - last, last > 1)]
    starts, widths = np.empty((2, len(table), SLOTS), np.int64)
    for slot, (start, width) in enumerate(stretches):
        starts[:, slot] = start
        widths[:, slot] = width
    return keys_of(table["characters"], starts, widths)


def rows_of(known: Array, keys: Array) -> Array:
    rows = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    return np.where(known[rows] == keys, rows, UNKNOWN)


def shapes(table: Table) -> Array:
    """One number for the sizes of the first and last pieces, and how many pieces there are."""
    sizes, pieces = table["piece_sizes"], table["pieces"]
    figures = np.stack([sizes[:, 0], sizes[np.arange(len(table)), pieces - 1], pieces])
    numbers: Array = np.ravel_multi_index(tuple(figures - 1), (MOST_SIZE,) * 3, mode="clip")
    return numbers


@cache
def _shipped() -> Wording:
    with np.load(data_file("wording.npz")) as arrays:
        return Wording(**arrays)


def wording(table: Table) -> dict[str, Array]:
    """Of a longer string, good wording says that it is a term. Only of two units does it say that it is one word."""
    odds = _shipped().log_odds(table)
    return {"wording_odds": odds, "pair_wording_odds": odds * (table["length"] == 2)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "the log-odds that it is a word or a term, from its wording alone"
    yield Statistic("wording", summary, wording, REQUIRES, provides=COLUMNS, shown=False)
