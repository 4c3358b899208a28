"""What a quantity leaves behind: 台服务器 always follows a number, and the number 2023 is always before a unit."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl, measure_words

QUANTIFIERS = list(
    map(ord, "0123456789０１２３４５６７８９〇零一二三四五六七八九十百千万亿两几半多数每各这那哪此本该首上下nNkK")
)
SHARE = 0.6


def keep(table: Table) -> Array:
    measures = measure_words()
    number = (table["characters"][:, 0] == ord("0")) & (table["length"] == 1)
    units = [*(ord(word[0]) for word in measures), *map(ord, ".%:/-~*°℃万亿多余cgkmsGKLM")]
    counted = _mostly(table, table["opens_with_measure"], "left", QUANTIFIERS) | _mostly(table, number, "right", units)
    kept: Array = ~counted | (table["dictionary_frequency"] > 0)
    return kept


def _mostly(table: Table, rows: Array, side: str, characters: list[int]) -> Array:
    """Whether, in these rows, the nearest character on that side is mostly one of these. A space is passed over."""
    contexts = table.run.lexicon.simplify[table[f"{side}_contexts"][rows]]
    nearest = np.where(contexts[:, :, 0] == ord(" "), contexts[:, :, 1], contexts[:, :, 0])
    found = np.zeros(len(table), bool)
    found[rows] = np.isin(nearest, characters).sum(axis=1) > SHARE * table["context_count"][rows]
    return found


@hookimpl
def newword_filters() -> Iterator[Filter]:
    requires = ("characters", "opens_with_measure", "left_contexts", "context_count", "dictionary_frequency")
    yield Filter("counted", "drops the halves of quantities", keep, requires, late=True, order=75)
