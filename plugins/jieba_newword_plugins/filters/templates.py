"""Spam and boilerplate repeat a phrase between the same words, with only a name or a number changed.

Punctuation round the phrase makes it look free, since each boundary counts as a new neighbour. The text beyond the
punctuation gives it away.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Option, Table, hookimpl, in_clause, word_classes


def keep(table: Table, share: float, least: int) -> Array:
    templated = np.zeros(len(table), bool)
    titled = (table["left_contexts"][:, :, 0] == ord("《")) & (table["right_contexts"][:, :, 0] == ord("》"))
    for side in ("left_contexts", "right_contexts"):
        contexts = np.ascontiguousarray(table[side].T)  # by distance, by sample and by row
        keys = np.zeros(contexts.shape[1:], np.int64)
        for characters in contexts:
            keys = keys * 1_000_003 + characters
        keys[~in_clause(contexts).any(axis=0)] = 0  # punctuation alone proves nothing
        keys[word_classes.among(contexts[0], "·、")] = 0  # nor does the other half of a name, or the next in a list
        keys[titled.T] = 0  # nor does the frame round a title: 如何评价《龙之家族》
        commonest = ((keys[:, None] == keys).sum(axis=1, dtype=np.uint8) * (keys != 0)).max(axis=0)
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
