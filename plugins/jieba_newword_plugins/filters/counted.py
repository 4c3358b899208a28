"""What a quantity leaves behind: 台服务器 follows a number, 2023 is before a unit, and 白鸭绒90 before a %."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl, word_classes

from ..statistics.spelling import LETTER, NUMBER

DIGITS = "0123456789０１２３４５６７８９ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫIVXnNkK"
"""With the letters that stand for a number."""
FIGURES = DIGITS + word_classes.NUMERALS
QUANTIFIERS = FIGURES + word_classes.DEMONSTRATIVES + "多数首上下"
SIGNS = "%％‰℃°~～—–毫克"
"""Only these show that a number after a word is its value. 小米9 may well stand before 手机 or 发布."""
AFTER_FIGURES = "万亿强星"
"""As in 3万摩拉 and 12强赛. After 这 or 上 they open a name: 星露谷."""
DOTS = ".．"
SHARE = 0.6


def keep(table: Table) -> Array:
    measures = word_classes.measure_words()
    last = table["characters"][np.arange(len(table)), table["length"] - 1]
    closes_with_number = last == NUMBER
    number = closes_with_number & (table["length"] == 1)
    opens_with_figure = word_classes.among(table["characters"][:, 0], AFTER_FIGURES) & (table["piece_sizes"][:, 0] == 1)
    units = "".join(word[0] for word in measures) + ".%:/-~*°℃万亿多余cgkmsGKLM"
    counted = _mostly(table, table["opens_with_measure"], "left", QUANTIFIERS) | _mostly(table, number, "right", units)
    counted |= _mostly(table, closes_with_number, "right", SIGNS)
    counted |= _mostly(table, last == ord("第"), "right", FIGURES)
    counted |= _mostly(table, opens_with_figure, "left", FIGURES)
    is_option = _mostly(table, last == LETTER, "left", DOTS)  # in an exam paper, with the next one's letter
    counted |= _mostly(table, is_option, "right", DOTS)
    kept: Array = ~counted | (table["dictionary_frequency"] > 0)
    return kept


def _mostly(table: Table, rows: Array, side: str, characters: str) -> Array:
    """Whether, in these rows, the nearest character on that side is mostly one of these. A space is passed over."""
    contexts = table.run.lexicon.simplify[table[f"{side}_contexts"][rows]]
    nearest = np.where(contexts[:, :, 0] == ord(" "), contexts[:, :, 1], contexts[:, :, 0])
    nearest[(contexts[:, :, :2] == ord("—")).all(axis=2)] = 0  # one dash makes a range, and two a pause
    found = np.zeros(len(table), bool)
    found[rows] = word_classes.among(nearest, characters).sum(axis=1) > SHARE * table["context_count"][rows]
    return found


@hookimpl
def newword_filters() -> Iterator[Filter]:
    contexts = ("left_contexts", "right_contexts", "context_count")
    requires = ("characters", "length", "piece_sizes", "opens_with_measure", "dictionary_frequency", *contexts)
    yield Filter("counted", "drops the halves of quantities", keep, requires, late=True, order=75)
