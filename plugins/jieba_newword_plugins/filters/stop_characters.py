"""Particles that open or close no word. They count only where they stand alone, so 目的地址 and 了解度 stay.

So does a string whose particle is part of a name: 德科技 is no word, and nearly always comes after 是.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from jieba_newword import Array, Filter, Table, data_file, hookimpl, word_classes

BOUND_SHARE, BOUND_VARIETY = 0.9, 3
NEVER_BOUND = "的们"
PLURAL = "们"
"""记者们 is no name or term, but some standards of segmentation take it for one word."""
REQUIRES = (
    "characters", "length", "piece_sizes", "pieces", "dictionary_frequency", "av", "count", "prefix_counts",
    "suffix_counts", "title_count",
)  # fmt: skip


def keep(table: Table) -> Array:
    rows = np.arange(len(table))
    first = table["characters"][:, 0]
    last = table["characters"][rows, table["length"] - 1]
    opens = word_classes.among(first, _stops()["first"]) & (table["piece_sizes"][:, 0] == 1)
    closers = _stops()["last"] + ("" if table.run.settings.unit == "word" else PLURAL)
    closes = word_classes.among(last, closers) & (table["piece_sizes"][rows, table["pieces"] - 1] == 1)
    kept: Array = ~(opens | closes) | (table["dictionary_frequency"] > 0) | (table["title_count"] > 0)
    doubtful = (opens != closes) & ~word_classes.among(np.where(opens, first, last), NEVER_BOUND)
    doubtful &= (table["pieces"] > 2) & (table["av"] >= BOUND_VARIETY)
    if doubtful.any():
        kept[doubtful] |= _is_bound(table.take(doubtful), opens[doubtful])
    return kept


def _is_bound(table: Table, opens: Array) -> Array:
    """Whether the rest of each row seldom occurs without the particle."""
    without_last = table["prefix_counts"][np.arange(len(table)), table["length"] - 2]
    bound: Array = table["count"] >= BOUND_SHARE * np.where(opens, table["suffix_counts"][:, 1], without_last)
    return bound


@cache
def _stops() -> dict[str, str]:
    lines = data_file("stop_characters.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter("stop_characters", "drops what starts or ends with a particle such as 的", keep, REQUIRES, order=30)
