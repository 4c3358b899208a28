"""Numbers and quantities are endless, and jieba needs no entry for them: 三十五斤, 第3章, 2茶匙盐, 500ml水."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl, measure_words

DIGITS, QUANTITY = map(ord, "01")
NUMERALS = [DIGITS, *map(ord, "〇零一二三四五六七八九十百千万亿两几半廿卅")]
ROUGHLY = list(map(ord, "多余来点"))
OPENERS = list(map(ord, "第约近共每前后数"))
BEFORE_DIGITS = list(map(ord, "年月日第图表例于至到约共满为"))
AFTERWARDS = list(map(ord, "多半余前后内间里中起许整钟"))


def keep(table: Table) -> Array:
    characters, length, rows = np.pad(table["characters"], ((0, 0), (0, 4))), table["length"], np.arange(len(table))
    numeral = np.isin(characters, NUMERALS)
    start = np.isin(characters[:, 0], OPENERS).astype(int)
    continues = numeral | np.isin(characters, ROUGHLY) | (np.arange(characters.shape[1]) < start[:, None])
    stop = np.argmin(continues, axis=1)
    counted = numeral[rows, start]

    measures = measure_words()
    next_two = characters[rows, stop].astype(np.int64) << 32 | characters[rows, stop + 1]
    pairs = [ord(word[0]) << 32 | ord(word[1]) for word in measures if len(word) == 2]
    singles = [ord(word) for word in measures if len(word) == 1]
    size = np.where(np.isin(next_two, pairs), 2, np.isin(characters[rows, stop], singles))
    following = characters[rows, stop + size]
    ends = (following == 0) | ((size > 0) & np.isin(following, AFTERWARDS) & (stop + size + 1 == length))
    # 三文鱼 and 千层饼 begin like quantities. With digits, an ordinal or a long numeral there is no doubt.
    plainly = (characters[rows, stop - 1] == DIGITS) | (start > 0) | (stop > 2) | numeral[rows, stop + size]
    ordinal = (characters[:, 0] == ord("第")) & (stop + 1 == length)  # anything can be counted so: 第九关
    quantity = counted & (ends | ordinal | ((size > 0) & plainly)) & (length > 1)
    digits, before, after = characters[:, 1:-1] == DIGITS, characters[:, :-2], characters[:, 2:]
    dated = (digits & (np.isin(after, singles) | np.isin(after, NUMERALS) | np.isin(before, BEFORE_DIGITS))).any(axis=1)
    kept: Array = ~(quantity | dated | (characters == QUANTITY).any(axis=1))
    return kept | (table["dictionary_frequency"] > 0)


@hookimpl
def newword_filters() -> Iterator[Filter]:
    requires = ("characters", "length", "dictionary_frequency")
    yield Filter("numerals", "drops numerals, dates and quantities", keep, requires, order=35)
