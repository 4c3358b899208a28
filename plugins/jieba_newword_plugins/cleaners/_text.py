"""What several cleaners need."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np

from jieba_newword import Array

HAN_CLASS = "\u3007\u3400-\u9fff\U00020000-\U00033fff"
NEWLINE = ord("\n")
WIDE = 0x2000
"""From this code point on, characters are Chinese or its punctuation, and twice as wide as Latin."""
GAP = "\t"
"""Stands for what was removed between two words, which must not meet."""


def replace(
    pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str], text: str, tally: Counter[str], phrase: str
) -> str:
    """Replace the matches, and count them under the phrase."""
    text, count = pattern.subn(new, text)
    note(tally, phrase, count)
    return text


def note(tally: Counter[str], phrase: str, count: int) -> None:
    if count:
        tally[phrase] += int(count)


def outside(text: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    """The text before, between and after some spans, which are in order."""
    edges = [0, *chain.from_iterable(spans), len(text)]
    return [text[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def character_set(characters: str) -> Array:
    """A table that says of each code point whether it is one of these."""
    table = np.zeros(0x110000, bool)
    table[list(map(ord, characters))] = True
    return table


def count_in_spans(codes: Array, starts: Array, stops: Array, table: Array) -> Array:
    """How many of a character set each span holds. No span is empty."""
    sizes = stops - starts
    firsts = np.cumsum(sizes) - sizes
    characters = codes[np.repeat(starts - firsts, sizes) + np.arange(sizes.sum())]
    counts: Array = np.add.reduceat(table[characters], firsts, dtype=np.int64)
    return counts


class Windows:
    """For each line, those within reach of it that are in its group. Groups are ascending numbers."""

    def __init__(self, groups: Array, reach: int) -> None:
        rows = np.arange(len(groups))
        firsts = np.flatnonzero(np.diff(groups, prepend=-1))
        edges = np.append(firsts, len(groups))
        self._starts = np.maximum(rows - reach, np.repeat(firsts, np.diff(edges)))
        self._stops = np.minimum(rows + reach + 1, np.repeat(edges[1:], np.diff(edges)))
        self.sizes = self._stops - self._starts

    def sum(self, values: Array) -> Array:
        before = np.append(0, np.cumsum(values))
        sums: Array = before[self._stops] - before[self._starts]
        return sums
