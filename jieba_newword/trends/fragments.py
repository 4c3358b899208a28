"""Of two words of which one contains the other, a list has room for one."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Array
from ..corpus.vocabulary import UNIT

EXPLAINED = 2 / 3
"""A word is a fragment if a longer one accounts for this share of its rise."""
EXPLAINED_HEAD = 1 / 3
"""Less will do for a known word at the end of a longer one, since it only says what kind of thing that names."""


def without_fragments(words: list[str], rises: Array, new: Array) -> Array:
    """The rows to keep, of words that come best first. `rises` are their counts beyond what the baseline predicts."""
    rows = {word: row for row, word in enumerate(words)}
    inside = [{rows[part] for part in _parts(word) if part in rows} for word in words]

    def explains(row: int, part: int) -> bool:
        head = words[row].endswith(words[part]) and not new[part]
        return bool(rises[row] >= (EXPLAINED_HEAD if head else EXPLAINED) * rises[part])

    fragments = {part for row, parts in enumerate(inside) for part in parts if explains(row, part)}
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
