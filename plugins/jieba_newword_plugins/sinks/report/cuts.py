"""How jieba cuts the text around a word, without the new entries and with them."""

from collections.abc import Callable
from itertools import accumulate, pairwise

import numpy as np

from jieba_newword import Array, code_points

Cutter = Callable[[Array], Array]
"""From code points to whether a token starts at each."""
Sentence = tuple[str, str]
STOCK = 1
EXTENDED = 2
CONTINUING, OPENING = "01", "23"
"""The digits where the extended cut does not start a token, and where it does."""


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
    joined = code_points("\n".join(texts))
    marks = STOCK * stock(joined) + EXTENDED * extended(joined)
    digits = (marks + ord("0")).astype(np.uint8).tobytes().decode()
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    return [digits[start : following - 1] for start, following in pairwise(starts)]


def _is_token(digits: str, start: int, size: int) -> bool:
    """Whether the extended cut has exactly this token."""
    edges = f"{digits}{EXTENDED}"[start : start + size + 1]
    return edges[0] in OPENING and edges[-1] in OPENING and not edges[1:-1].strip(CONTINUING)
