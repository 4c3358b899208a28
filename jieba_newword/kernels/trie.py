"""A trie as arrays. Its sieve of bits stays in the processor's cache, and spares most searches that would fail."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from .fingerprints import (
    MISSING,
    first_places,
    insert,
    look_up,
    new_index,
    prefix_prints,
    prints,
    with_room,
)
from .signatures import helper

LARGEST_SIEVE = 1 << 19
"""Bytes."""


@dataclass(frozen=True)
class Trie:
    """Strings and all their prefixes, each with a number: its entry."""

    singles: Array
    """Each symbol's entry by itself. The last stands for all beyond."""
    sieve: Array
    index: Array
    longest: int
    """No string is longer."""

    @classmethod
    def empty(cls, capacity: int = LARGEST_SIEVE) -> "Trie":
        sieve = np.zeros(min(4 << capacity.bit_length(), LARGEST_SIEVE), np.uint8)
        return cls(np.array([MISSING], np.int32), sieve, new_index(0), 0)

    @classmethod
    def of(cls, strings: Array, singles: bool = True) -> tuple["Trie", int]:
        return cls.empty(int(np.count_nonzero(strings))).plus(strings, 0, singles)

    def plus(self, strings: Array, size: int, singles: bool = True) -> tuple["Trie", int]:
        """The trie with these zero-padded rows too, and its new size. Their entries go on from `size`, in order.

        Without `singles`, matches start at two symbols, which is quicker for a shortlist.
        """
        prefixes = prefix_prints(strings)
        missing = prefixes[look_up(self.index, prefixes) == MISSING]
        added = missing[first_places(missing)]
        index = with_room(self.index, size + len(added))
        insert(index, added, size + np.arange(len(added)))
        bits = np.zeros(8 * len(self.sieve), bool)
        bits[added & (len(bits) - 1)] = True
        sieve = self.sieve | np.packbits(bits, bitorder="little")
        firsts = strings[: len(strings) if singles else 0, :1]
        table = np.full(max(len(self.singles), int(firsts.max()) + 2 if firsts.size else 1), MISSING, np.int32)
        table[: len(self.singles)] = self.singles
        table[firsts[:, 0]] = look_up(index, prints(firsts))
        return Trie(table, sieve, index, max(self.longest, strings.shape[1])), size + len(added)

    def arrays(self) -> tuple[Array, Array, Array]:
        """As kernels take them."""
        return self.singles, self.sieve, self.index

    def entries(self, strings: Array) -> Array:
        return look_up(self.index, prints(strings))


@helper
def single_entry(singles: Array, symbol: int) -> int:
    return singles[np.uint64(min(symbol, len(singles) - 1))]  # type: ignore[no-any-return]


@helper
def passes(sieve: Array, fingerprint: int) -> int:
    """1 if the trie may hold it, and else 0."""
    byte = np.uint64(fingerprint >> 3 & len(sieve) - 1)
    return sieve[byte] >> (fingerprint & 7) & 1  # type: ignore[no-any-return]
