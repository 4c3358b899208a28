"""Spam and boilerplate repeat a phrase between the same words, with only a name or a number changed.

Punctuation round the phrase makes it look free, since each boundary counts as a new neighbour. The text beyond the
punctuation gives it away.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Option, Table, hookimpl, in_clause


def keep(table: Table, share: float, least: int) -> Array:
    templated = np.zeros(len(table), bool)
    for side in ("left_contexts", "right_contexts"):
        keys = table[side].astype(np.int64) @ (1_000_003 ** np.arange(table[side].shape[2]) % (1 << 40))
        keys[~in_clause(table[side]).any(axis=2)] = 0  # punctuation alone, as round a title, proves nothing
        keys[table[side][:, :, 0] == ord("·")] = 0  # nor does the other half of a name
        commonest = ((keys[:, :, None] == keys[:, None, :]) & (keys[:, :, None] != 0)).sum(axis=2).max(axis=1)
        templated |= commonest >= np.maximum(share * table["context_count"], least)
    kept: Array = ~templated | (table["dictionary_frequency"] > 0)
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    options = (
        Option("share", 0.9, "the share of occurrences with the same text on one side that makes a template"),
        Option("least", 5, "the fewest such occurrences"),
    )
    requires = ("left_contexts", "right_contexts", "context_count", "dictionary_frequency")
    yield Filter("templates", "drops pieces of templated text", keep, requires, options, late=True, order=70)
