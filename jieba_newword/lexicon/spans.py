"""Many words as stretches of one text. Unlike a matrix, this takes no more room when one of them is long."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, as_lines
from ..kernels.cut import ROUTE
from ..kernels.fingerprints import MISSING
from ..kernels.route import LONGEST_WORD
from .dictionary import Dictionary


@dataclass(frozen=True)
class Spans:
    text: Array
    starts: Array
    lengths: Array

    @classmethod
    def of_lines(cls, text: Array) -> "Spans":
        """The lines of a text that starts and ends with a line end."""
        ends = np.flatnonzero(text == ord("\n"))
        return cls(text, ends[:-1] + 1, np.diff(ends) - 1)

    @classmethod
    def of_words(cls, words: Sequence[str]) -> "Spans":
        return cls.of_lines(as_lines(words))

    @classmethod
    def of_tokens(cls, text: Array, dictionary: Dictionary) -> "Spans":
        """jieba's tokens of two characters or more."""
        starts = np.flatnonzero(dictionary.token_starts(text))
        lengths = np.diff(starts, append=len(text))
        return cls(text, starts, lengths).take(lengths > 1)

    @property
    def stops(self) -> Array:
        stops: Array = self.starts + self.lengths
        return stops

    def take(self, rows: Array) -> "Spans":
        return Spans(self.text, self.starts[rows], self.lengths[rows])

    def holding(self, places: Array) -> Array:
        """The row of the last span that starts at or before each place."""
        return np.searchsorted(self.starts, places, side="right") - 1

    def matrix(self) -> Array:
        """One zero-padded row a word."""
        steps = np.arange(self.lengths.max(initial=1))
        matrix: Array = self.text.take(self.starts[:, None] + steps, mode="clip") * (steps < self.lengths[:, None])
        return matrix

    def entries(self, dictionary: Dictionary) -> Array:
        """Each word's entry in the dictionary."""
        entries = np.full(len(self.starts), MISSING)
        for length in np.flatnonzero(np.bincount(self.lengths)[1 : LONGEST_WORD + 1]) + 1:
            rows = np.flatnonzero(self.lengths == length)
            entries[rows] = dictionary.entries(self.take(rows).matrix())
        return entries

    def are_split(self, dictionary: Dictionary) -> Array:
        """Whether the dictionary's path through the text, without the HMM, has a step within each word."""
        steps = np.cumsum(dictionary.cut(self.text) & ROUTE > 0, dtype=np.int32)
        split: Array = steps[self.stops - 1] > steps[self.starts]
        return split
