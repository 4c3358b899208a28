"""What a quantity leaves behind: 台服务器 always follows a number, and the number 2023 is always before a unit."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl, word_classes

from ..statistics.spelling import NUMBER

DIGITS = "0123456789０１２３４５６７８９ⅠⅡⅢⅣⅤnNkK"
"""With the letters that stand for a number."""
QUANTIFIERS = DIGITS + word_classes.NUMERALS + word_classes.DEMONSTRATIVES + "多数首上下"
SHARE = 0.6


def keep(table: Table) -> Array:
    measures = word_classes.measure_words()
    number = (table["characters"][:, 0] == NUMBER) & (table["length"] == 1)
    units = "".join(word[0] for word in measures) + ".%:/-~*°℃万亿多余cgkmsGKLM"
    counted = _mostly(table, table["opens_with_measure"], "left", QUANTIFIERS) | _mostly(table, number, "right", units)
    kept: Array = ~counted | (table["dictionary_frequency"] > 0)
    return kept


def _mostly(table: Table, rows: Array, side: str, characters: str) -> Array:
    """Whether, in these rows, the nearest character on that side is mostly one of these. A space is passed over."""
    contexts = table.run.lexicon.simplify[table[f"{side}_contexts"][rows]]
    nearest = np.where(contexts[:, :, 0] == ord(" "), contexts[:, :, 1], contexts[:, :, 0])
    found = np.zeros(len(table), bool)
    found[rows] = word_classes.among(nearest, characters).sum(axis=1) > SHARE * table["context_count"][rows]
    return found


@hookimpl
def newword_filters() -> Iterator[Filter]:
    contexts = ("left_contexts", "right_contexts", "context_count")
    requires = ("characters", "length", "opens_with_measure", "dictionary_frequency", *contexts)
    yield Filter("counted", "drops the halves of quantities", keep, requires, late=True, order=75)
