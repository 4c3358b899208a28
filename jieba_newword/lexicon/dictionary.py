"""A jieba dictionary as arrays, which cuts text as jieba would with it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ..arrays import Array, code_points, lengths_of, to_matrix
from ..kernels.cut import EMISSIONS, FIRST_HAN, JOINED, LAST_HAN, ROUTE, TOKEN, clauses_with, mark
from ..kernels.fingerprints import MISSING
from ..kernels.match import BATCH, new_work
from ..kernels.route import LONGEST_WORD, NOT_A_WORD, REACH, route
from ..kernels.tables import translate
from ..kernels.trie import Trie


@dataclass(frozen=True)
class Split:
    """The best cut of each word into two pieces or more, one zero-padded row a word."""

    sizes: Array
    entries: Array
    weights: Array
    """Each piece's log probability."""


@dataclass(frozen=True)
class Dictionary:
    """Entries are words and, with frequency 0, their prefixes. The last entry, -1, stands for what is missing."""

    trie: Trie
    frequencies: Array
    logs: Array
    """Those of the frequencies."""
    tags: Array
    """Each entry's place in `tag_names`."""
    tag_names: tuple[str, ...]
    total: int
    hmm: Array

    @classmethod
    def empty(cls, hmm: Array) -> "Dictionary":
        frequencies = np.zeros(1, np.int64)
        return cls(Trie.empty(), frequencies, _logs(frequencies), np.zeros(1, np.uint16), ("",), 0, hmm)

    def plus(
        self, words: Sequence[str] | Array, frequencies: Sequence[int] | Array, tags: Sequence[str] = ("n",)
    ) -> "Dictionary":
        """The dictionary after jieba has loaded these entries: the last frequency wins, and the total only grows.

        A single tag is that of all the entries.
        """
        matrix, size = to_matrix(words), len(self.frequencies) - 1
        # The entries in most use then share the cache. Stable, since all of a cluster's machines must number alike.
        commonest_first = np.argsort(frequencies, kind="stable")[::-1]
        trie, new_size = self.trie.plus(matrix.take(commonest_first, axis=0), size)
        entries = trie.entries(matrix)
        names = tuple(dict.fromkeys([*self.tag_names, *tags]))
        numbers = {name: number for number, name in enumerate(names)}
        new_frequencies = np.pad(self.frequencies, (0, new_size - size))
        new_frequencies[entries] = frequencies
        logs = np.pad(self.logs, (0, new_size - size), constant_values=NOT_A_WORD)
        logs[entries] = _logs(new_frequencies[entries])
        new_tags = np.pad(self.tags, (0, new_size - size))
        new_tags[entries] = np.fromiter(map(numbers.__getitem__, tags), new_tags.dtype, len(tags))
        total = self.total + int(np.sum(frequencies))
        return Dictionary(trie, new_frequencies, logs, new_tags, names, total, self.hmm)

    def reweighed(self, entries: Array, frequencies: Array) -> "Dictionary":
        """The dictionary as if these entries had been loaded with other frequencies."""
        copy = replace(self, frequencies=self.frequencies.copy(), logs=self.logs.copy())
        return copy.reweighed_in_place(entries, frequencies)

    def reweighed_in_place(self, entries: Array, frequencies: Array) -> "Dictionary":
        """The same without a copy of the arrays, for a caller that alone holds this dictionary and is done with it."""
        distinct = np.unique(entries)
        others = self.total - int(self.frequencies[distinct].sum())
        self.frequencies[entries] = frequencies
        self.logs[entries] = _logs(self.frequencies[entries])
        return replace(self, total=others + int(self.frequencies[distinct].sum()))

    @property
    def rarest(self) -> float:
        """The log probability that jieba gives a character that it lacks."""
        return -math.log(max(self.total, 1))

    def entries(self, words: Array) -> Array:
        """The entry of each zero-padded row of code points."""
        return self.trie.entries(words)

    def emissions(self, characters: Array) -> Array:
        """The HMM's log probability of each character in the states begin, end, middle and single."""
        joinable = (characters >= FIRST_HAN) & (characters <= LAST_HAN)
        rows = np.where(joinable, characters, FIRST_HAN) - FIRST_HAN + EMISSIONS
        return np.where(joinable[:, None], self.hmm[rows], -np.inf)

    def cut(self, text: Array) -> Array:
        """Each code point's marks."""
        return self._marks(_clauses(text))[1:-1]

    def recut(self, text: Array, changed: Array, marks: Array) -> Array:
        """The marks of a text whose code points at some places have changed, from those that it had."""
        if not len(changed):
            return marks
        clauses = _clauses(text)
        places = np.empty(len(clauses), np.int32)
        places = places[: clauses_with(clauses, changed + 1, places)]
        padded = np.pad(marks, 1)
        padded[places] = self._marks(clauses.take(places))
        return padded[1:-1]

    def token_starts(self, text: Array) -> Array:
        """Whether one of jieba's tokens starts at each code point."""
        starts: Array = self.cut(text) & TOKEN != 0
        return starts

    def tokens(self, text: str) -> list[str]:
        """As `jieba.lcut`."""
        starts = np.flatnonzero(self.token_starts(code_points(text))).tolist()
        return [text[start:stop] for start, stop in pairwise([*starts, len(text)])]

    def split(self, words: Array) -> Split:
        lengths = lengths_of(words)
        places = np.cumsum(lengths + 1) - lengths
        text = np.zeros(len(words) + lengths.sum() + 1, np.uint32)
        in_word = np.ones(len(text), bool)
        in_word[places - 1] = in_word[-1] = False
        text[in_word] = words[words > 0]
        found = np.empty(len(text), np.int32)
        steps = self._route(text, False, found)

        split = Split(np.zeros(words.shape, np.int32), np.full(words.shape, MISSING, np.int32), np.zeros(words.shape))
        rows = np.arange(len(words))
        for piece in range(words.shape[1]):
            going_on = np.flatnonzero(text[places])
            if not len(going_on):
                break
            rows, places = rows[going_on], places[going_on]
            logs = self.logs.take(found[places])
            split.sizes[:, piece][rows] = steps[places]
            split.entries[:, piece][rows] = found[places]
            split.weights[:, piece][rows] = np.maximum(logs, 0) + self.rarest
            places = places + steps[places]
        return split

    def break_even(self, words: Array) -> Array:
        """The frequency at which each word, alone, ties with the best way to split it."""
        frequencies: Array = np.exp(self.split(words).weights.sum(axis=1)) * self.total
        return frequencies

    def _marks(self, clauses: Array) -> Array:
        marks = np.full(len(clauses), TOKEN | ROUTE, np.uint8)
        sizes = self._route(clauses, True, np.empty(0, np.int32))
        came_from = np.empty((len(clauses), 4), np.uint8)
        mark(clauses, sizes, self.trie.sieve, self.trie.index, self.logs, self.hmm, came_from, marks)
        return marks

    def _route(self, text: Array, whole: bool, entries: Array) -> Array:
        sizes, best = np.empty(len(text), np.uint8), np.zeros(REACH + 1)
        longest = min(max(self.trie.longest, 2), LONGEST_WORD)
        room = new_work(longest), np.empty((longest + 1, BATCH + 8)), np.empty(BATCH, np.int64)
        route(text, *self.trie.arrays(), self.logs, self.rarest, whole, *room, best, sizes, entries)
        return sizes


def _clauses(text: Array) -> Array:
    """What jieba may join, with 0 for all else and at both ends."""
    clauses = np.empty(len(text) + 2, np.uint32)
    clauses[0] = clauses[-1] = 0
    translate(text, JOINED, clauses[1:-1])
    return clauses


def _logs(frequencies: Array) -> Array:
    return np.where(frequencies > 0, np.log(np.maximum(frequencies, 1)), NOT_A_WORD)
