"""How jieba cuts the text around a word, without the new entries and with them."""

from collections.abc import Callable
from itertools import accumulate, pairwise

import numpy as np

from jieba_newword import Array

Cutter = Callable[[str], list[str]]
Sentence = tuple[str, str]
STOCK = 1
EXTENDED = 2


def compare_cuts(
    words: list[str], sentences: list[list[Sentence]], stock: Cutter, extended: Cutter
) -> list[tuple[int, str]]:
    """For each word: the number of one of its sentences, and a digit for each character of that.

    The digit is the sum of `STOCK` and `EXTENDED`, for the cuts in which a token starts there. The sentence is the
    first in which the word comes out whole: where a longer entry swallows it, the cut says nothing about its own.
    """
    choices = [found or [("", "")] for found in sentences]
    cuts: dict[int, tuple[int, str]] = {}
    waiting = list(range(len(words)))
    for number in range(max(map(len, choices), default=0)):
        rows = [row for row in waiting if number < len(choices[row])]
        texts = [words[row].join(choices[row][number]) for row in rows]
        waiting = []
        for row, digits in zip(rows, _digits(texts, stock, extended), strict=True):
            whole = _is_token(digits, len(choices[row][number][0]), len(words[row]))
            if whole or row not in cuts:
                cuts[row] = number, digits
            if not whole:
                waiting.append(row)
    return list(cuts.values())


def _digits(texts: list[str], stock: Cutter, extended: Cutter) -> list[str]:
    """One call cuts all the texts."""
    joined = "\n".join(texts)
    marks = STOCK * _token_starts(joined, stock) + EXTENDED * _token_starts(joined, extended)
    digits = (marks + ord("0")).tobytes().decode()
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    return [digits[start : following - 1] for start, following in pairwise(starts)]


def _token_starts(text: str, cutter: Cutter) -> Array:
    sizes = np.fromiter(map(len, cutter(text)), np.int64)
    starts = np.zeros(len(text), np.uint8)
    starts[np.cumsum(sizes) - sizes] = 1
    return starts


def _is_token(digits: str, start: int, size: int) -> bool:
    """Whether the extended cut has exactly this token."""
    edges = [int(digit) >= EXTENDED for digit in f"{digits}{EXTENDED}"[start : start + size + 1]]
    return edges == [True, *[False] * (size - 1), True]
