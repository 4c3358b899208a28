"""How jieba cuts the text around a word, without the new entries and with them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, islice, pairwise

Cutter = Callable[[str], list[str]]
REACH = 4
"""The least number of characters shown on each side of the word."""


def compare_cuts(
    words: list[str], sentences: list[list[tuple[str, str]]], stock: Cutter, extended: Cutter
) -> list[tuple[int, list[str], list[str]]]:
    """For each word: its offset in a passage, and that passage's tokens before and after."""
    choices = [found or [("", "")] for found in sentences]
    texts = [before + word + after for word, found in zip(words, choices, strict=True) for before, after in found]
    cut = zip(texts, _edges(texts, stock), _edges(texts, extended), strict=True)
    compared = []
    for word, found in zip(words, choices, strict=True):
        passages = zip(found, islice(cut, len(found)), strict=True)
        shown = [_passage(len(before), len(before + word), *sentence) for (before, _), sentence in passages]
        # Where a longer entry swallows the word, the cut says nothing about the word's own.
        compared.append(next((passage for passage in shown if word in passage[2]), shown[0]))
    return compared


def _edges(texts: list[str], cutter: Cutter) -> Iterator[list[int]]:
    """Where each text's tokens start and end. One call cuts them all."""
    edges, start = list(accumulate(map(len, cutter("\n".join(texts))), initial=0)), 0
    for text in texts:
        stop = start + len(text)
        yield [edge - start for edge in edges[bisect_left(edges, start) : bisect_right(edges, stop)]]
        start = stop + 1


def _passage(start: int, stop: int, text: str, before: list[int], after: list[int]) -> tuple[int, list[str], list[str]]:
    """It ends where both cuts agree, so that no token is shown in part."""
    shared = set(before) & set(after)
    first = max((edge for edge in shared if edge <= start - REACH), default=0)
    last = min((edge for edge in shared if edge >= stop + REACH), default=len(text))
    old, new = ([text[a:b] for a, b in pairwise(edges) if first <= a < last] for edges in (before, after))
    return start - first, old, new
