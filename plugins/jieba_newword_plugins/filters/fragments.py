"""Of two hot words of which one contains the other, a list has room for one."""

from collections.abc import Iterator, Sequence

import numpy as np

from jieba_newword import Array, Filter, Table, containments, hookimpl

EXPLAINED = 2 / 3
"""A word is a fragment if a longer one accounts for this share of its rise."""
EXPLAINED_HEAD = 1 / 3
"""Less will do for a known word at the end of a longer one, since it only says what kind of thing that names."""


def keep(table: Table) -> Array:
    expected = table["baseline_count"] * table["size"] / table["baseline_size"]
    unknown = ~(table["known"] | table["variant"])  # and not `new`, or --update would change tomorrow's list
    return np.isin(np.arange(len(table)), without_fragments(table["folded"], table["count"] - expected, unknown))


def without_fragments(words: Sequence[str] | Array, rises: Array, unknown: Array) -> Array:
    """The rows to keep, of words that come best first. `rises` are their counts beyond what the baseline predicts."""
    inside: list[set[int]] = [set() for _ in words]
    longer, shorter, _ = containments(words)
    for row, part in zip(longer.tolist(), shorter.tolist(), strict=True):
        inside[row].add(part)

    def explains(row: int, part: int) -> bool:
        head = words[row].endswith(words[part]) and not unknown[part]
        return bool(rises[row] >= (EXPLAINED_HEAD if head else EXPLAINED) * rises[part])

    fragments = {part for row, parts in enumerate(inside) for part in parts if explains(row, part)}
    kept: set[int] = set()
    for row, parts in enumerate(inside):
        if row not in fragments and not parts & kept:
            kept.add(row)
            fragments |= parts
    return np.array(sorted(kept), np.int64)


@hookimpl
def newword_filters() -> Iterator[Filter]:
    requires = ("folded", "count", "baseline_count", "size", "baseline_size", "known", "variant")
    summary = "for `hot`: keeps one of two rising words when one contains the other"
    yield Filter("fragments", summary, keep, requires, scope="rises")
