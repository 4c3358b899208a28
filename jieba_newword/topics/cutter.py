"""The dictionary that cuts a text for ranking: jieba's, in either script, with the finds and the user's own words."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, to_matrix, to_words
from ..kernels.cut import FIRST_HAN, LAST_HAN
from ..kernels.encode import OTHER, SCRIPTS
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon


@dataclass(frozen=True)
class Cutter(Dictionary):
    symbols: Array
    """What each code point of the text is read as."""

    def cut(self, text: Array, wanted: Array | None = None, marks: Array | None = None) -> Array:
        return super().cut(self.symbols[text], wanted, marks)


def make_cutter(lexicon: Lexicon, counts: Mapping[str, int]) -> Dictionary:
    """Unlike a dictionary that is written for jieba, this one withholds nothing: each word beats its own pieces."""
    base, matrix = lexicon.simplified, to_matrix(list(counts))
    symbols = _symbols(lexicon, matrix)
    matrix = symbols[matrix]
    unknown = base.frequencies[base.entries(matrix)] == 0
    matrix, frequencies = matrix[unknown], np.fromiter(counts.values(), np.int64)[unknown]
    if len(matrix):
        base = base.plus(to_words(matrix).tolist(), frequencies, ["n"] * len(matrix))
        rivals = base.break_even(matrix)
        base = base.reweighed(base.entries(matrix), np.maximum(frequencies, 2 * rivals.astype(np.int64) + 2))
    return Cutter(base.index, base.frequencies, base.tags, base.tag_names, base.total, base.hmm, symbols)


def _symbols(lexicon: Lexicon, words: Array) -> Array:
    """jieba never joins a rare character (𠮷野家), so each borrows a code point that simplifying has left unused."""
    used, joined = np.unique(lexicon.simplify[words]), np.arange(FIRST_HAN, LAST_HAN + 1)
    rare = used[(SCRIPTS[used] != OTHER) & (used > 127) & ~np.isin(used, joined)]
    spare = joined[~np.isin(joined, lexicon.simplify)][: len(rare)]
    borrowed = np.arange(len(SCRIPTS), dtype=np.uint32)
    borrowed[rare[: len(spare)]] = spare
    symbols: Array = borrowed[lexicon.simplify]
    return symbols
