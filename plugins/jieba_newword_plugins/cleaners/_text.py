"""What several cleaners need."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from jieba_newword import Array, code_points

HAN_CLASS = "\u3007\u3400-\u9fff\U00020000-\U00033fff"
NEWLINE = ord("\n")
WIDE = 0x2000
"""From this code point on, characters are Chinese or its punctuation, and twice as wide as Latin."""
GAP = "\t"
"""Stands for what was removed between two words, which must not meet."""
LEAST_STRETCH = 1000
"""Characters that a pattern searches at a time, so that a text full of its mark takes few calls."""


class Marked:
    """A pattern whose matches hold one rare character, and never leave their line.

    `str.find` passes over the text between those characters several times as fast as `re` does.
    """

    def __init__(self, mark: str, pattern: str, flags: int = 0) -> None:
        self._mark = mark
        self._pattern = pattern
        self._flags = flags

    def matches(self, text: str) -> list[re.Match[str]]:
        """The pattern is compiled only for a text that has its mark."""
        found: list[re.Match[str]] = []
        stop = 0
        while (place := text.find(self._mark, stop)) >= 0:
            start = text.rfind("\n", 0, place) + 1
            stop = text.find("\n", place + LEAST_STRETCH) + 1 or len(text)
            found += self._compiled.finditer(text, start, stop)
        return found

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._pattern, self._flags)


def replace(
    pattern: Marked, new: str | Callable[[re.Match[str]], str], text: str, tally: Counter[str], phrase: str
) -> str:
    """Replace the matches, and count them under the phrase."""
    matches = pattern.matches(text)
    note(tally, phrase, len(matches))
    first, *kept = outside(text, [match.span() for match in matches])
    news = [new if isinstance(new, str) else new(match) for match in matches]
    return "".join([first, *chain.from_iterable(zip(news, kept, strict=True))])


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
    table[code_points(characters)] = True
    return table


DIGITS = character_set("0123456789")


class Spans:
    """The characters of some spans, end to end. No span is empty."""

    def __init__(self, codes: Array, starts: Array, stops: Array) -> None:
        sizes = stops - starts
        self._firsts = np.cumsum(sizes) - sizes
        self.characters = codes[np.repeat(starts - self._firsts, sizes) + np.arange(sizes.sum())]

    def count(self, chosen: Array) -> Array:
        """How many of the chosen characters each span holds."""
        counts: Array = np.add.reduceat(chosen, self._firsts, dtype=np.int64)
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
