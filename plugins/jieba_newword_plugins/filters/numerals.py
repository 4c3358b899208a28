"""Numbers and quantities are endless, and jieba needs no entry for them: 三十五斤, 第3章, 2茶匙盐, 500ml水.

Names also begin as ordinals and serial numbers do: 第五人格, 95号汽油. Those are left to the scorer.
"""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np

from jieba_newword import Array, Filter, Table, across, hookimpl, to_matrix, to_text, word_classes

from ..statistics.spelling import NUMBER, QUANTITY

NUMERALS = chr(NUMBER) + word_classes.NUMERALS + word_classes.RARE_NUMERALS
ROUGHLY = "多余来点"
OPENERS = "第约近共每前后数"
BEFORE_DIGITS = "年月日第图表例于至到约共满为"
AFTERWARDS = "多半余前后内间里中起许整钟"
SOME = to_matrix(["很多", "许多", "好多", "不少", "一些", "有些", "好些"])
"""These count as a number does: 不少网友."""
LOOK_AHEAD = 4
MODEL_NUMBER = re.compile(r"\D{2,}\d+s")
ORDINAL, SERIAL = map(ord, "第号")
VERSUS = ord("比")
SUSPECT = NUMERALS + chr(QUANTITY) + chr(VERSUS) + to_text(SOME[:, 1])
"""Each string that goes holds one of these."""
TITLED_SHARE = 0.25
"""One film called 2008年 makes no word of a text's dates."""


def keep(table: Table) -> Array:
    suspect = across(np.logical_or, word_classes.among(table["characters"], SUSPECT))
    kept = np.ones(len(table), bool)
    if suspect.any():
        kept[suspect] = _keep_suspects(table.take(suspect))
    return kept


def _keep_suspects(table: Table) -> Array:
    characters = np.pad(table["characters"], ((0, 0), (0, LOOK_AHEAD)))
    numeric = _is_quantity(characters, table["length"]) | _holds_date(characters) | _holds_unit(table)
    numeric |= _holds_score(characters)
    for first, second in SOME.tolist():
        numeric |= (characters[:, 0] == first) & (characters[:, 1] == second)
    titled = table["title_count"] > TITLED_SHARE * table["count"]
    kept: Array = ~numeric | (table["dictionary_frequency"] > 0) | titled
    return kept


def _holds_unit(table: Table) -> Array:
    """Whether each row has a number with a Latin unit. After a name, 6s is more often a model than six seconds."""
    holds: Array = (table["characters"] == QUANTITY).any(axis=1)
    if holds.any():
        holds[holds] = [not MODEL_NUMBER.fullmatch(word) for word in table.take(holds)["word"]]
    return holds


def _is_quantity(characters: Array, length: Array) -> Array:
    """Whether each row is an opener at most, then a number, then a measure word at most, or plainly starts so."""
    rows = np.arange(len(characters))
    numeral = word_classes.among(characters, NUMERALS)
    opened = word_classes.among(characters[:, 0], OPENERS)
    in_number = numeral | word_classes.among(characters, ROUGHLY)
    in_number[:, 0] |= opened
    number_end = np.argmin(in_number, axis=1)
    has_number = numeral[rows, opened.astype(int)]

    measure_size = _measure_size(characters[rows, number_end], characters[rows, number_end + 1])
    measured = measure_size > 0
    measure_end = number_end + measure_size
    following = characters[rows, measure_end]
    closed = measured & word_classes.among(following, AFTERWARDS) & (measure_end + 1 == length)
    is_all = (following == 0) | closed
    ordinal = characters[:, 0] == ORDINAL
    is_all |= ordinal & (number_end + 1 == length)  # anything can be counted so: 第九关
    may_name = ordinal | (characters[rows, number_end] == SERIAL)

    # 三文鱼 and 千层饼 begin like quantities. With digits, an opener or a long numeral there is no doubt.
    in_digits = characters[rows, number_end - 1] == NUMBER
    plainly = in_digits | opened | (number_end > 2) | (numeral[rows, measure_end] & (length <= measure_end + 3))
    quantity: Array = has_number & (length > 1) & (is_all | (measured & plainly & ~may_name))
    return quantity


def _measure_size(first: Array, second: Array) -> Array:
    """The length of the measure word that each pair of characters begins with, or 0."""
    keys = first.astype(np.int64) << 32 | second
    is_pair = _pairs().take(np.searchsorted(_pairs(), keys), mode="clip") == keys
    return np.where(is_pair, 2, word_classes.among(first, word_classes.single_measures()))


def _holds_date(characters: Array) -> Array:
    """Whether digits within a row stand as they do in a date or a count: 年3月, 图2, 共5个, but not 天宫2号."""
    before, middle, after = characters[:, :-2], characters[:, 1:-1], characters[:, 2:]
    measured = _measure_size(after, np.roll(after, -1, axis=1)) > 0
    counts = (measured & (after != SERIAL)) | word_classes.among(after, NUMERALS)
    dated = (middle == NUMBER) & (counts | word_classes.among(before, BEFORE_DIGITS))
    dated[:, 0] &= before[:, 0] != ORDINAL  # `_is_quantity` judges that one
    holds: Array = dated.any(axis=1)
    return holds


def _holds_score(characters: Array) -> Array:
    """Whether each row has a score such as 4比2, or one that its start or its end cuts short."""
    padded = np.pad(characters, ((0, 0), (1, 0)))
    before, middle, after = padded[:, :-2], padded[:, 1:-1], padded[:, 2:]
    between_digits = ((before == NUMBER) | (before == 0)) & ((after == NUMBER) | (after == 0))
    scored: Array = ((middle == VERSUS) & between_digits).any(axis=1)
    return scored


@cache
def _pairs() -> Array:
    return np.sort([ord(word[0]) << 32 | ord(word[1]) for word in word_classes.measure_words() if len(word) == 2])


@hookimpl
def newword_filters() -> Iterator[Filter]:
    requires = ("word", "characters", "length", "dictionary_frequency", "count", "title_count")
    yield Filter("numerals", "drops numerals, dates and quantities", keep, requires, order=35)
