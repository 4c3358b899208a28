"""What the page shows of each word: sentences, cuts, neighbours and statistics."""

import math
from typing import Any

import numpy as np

from jieba_newword import Array, Entries, Table, commonest_neighbours, example_sentences

from .cuts import compare_cuts

STATISTICS = ("cohesion", "freedom", "jieba_whole")
NEIGHBOURS = 4

Columns = dict[str, list[Any]]


def evidence(table: Table, entries: Entries) -> Columns:
    """For a table of distinct words."""
    run = table.run
    words = table["word"].tolist()
    sentences = example_sentences(run.corpus, words)
    neighbours = commonest_neighbours(run.corpus, words, NEIGHBOURS)
    return {
        "word": words,
        "count": plain(table["count"]),
        "sentences": sentences,
        "cuts": compare_cuts(words, sentences, run.lexicon.stock.token_starts, entries.dictionary.token_starts),
        "neighbours": [(found.left, found.right, found.seen) for found in neighbours],
    } | {name: plain(np.where(table["count"] > 0, table[name], np.nan)) for name in STATISTICS}


def plain(column: Array) -> list[Any]:
    """A column as short JSON values."""
    values: list[Any] = column.tolist()
    if column.dtype.kind == "f":
        return [float(f"{value:.5g}") if math.isfinite(value) else None for value in values]
    return [int(value) for value in values] if column.dtype.kind == "b" else values
