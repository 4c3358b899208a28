"""Of two words of which one contains the other, a list has room for one."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Array
from ..corpus.vocabulary import UNIT

EXPLAINED = 0.5
"""A word is a fragment if a longer one accounts for this share of its rise."""


def without_fragments(words: list[str], rises: Array) -> Array:
    """The rows to keep, of words that come best first. `rises` are their counts beyond what the baseline predicts."""
    rows = {word: row for row, word in enumerate(words)}
    inside = [{rows[part] for part in _parts(word) if part in rows} for word in words]
    fragments = {part for row, parts in enumerate(inside) for part in parts if rises[row] >= EXPLAINED * rises[part]}
    kept: set[int] = set()
    for row, parts in enumerate(inside):
        if row not in fragments and not parts & kept:
            kept.add(row)
            fragments |= parts
    return np.array(sorted(kept), np.int64)


def _parts(word: str) -> Iterator[str]:
    units = UNIT.findall(word)
    for size in range(1, len(units)):
        yield from ("".join(units[start : start + size]) for start in range(len(units) - size + 1))
