"""The dictionary that cuts a text for ranking: jieba's, in either script, with the finds and the user's own words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..arrays import Array, to_matrix, to_words
from ..kernels.cut import FIRST_HAN, LAST_HAN
from ..kernels.encode import DOT, LOWER, OTHER, SCRIPTS
from ..kernels.tables import translated
from ..lexicon.dictionary import Dictionary
from ..lexicon.folding import fold
from ..lexicon.lexicon import Lexicon


@dataclass(frozen=True)
class Cutter(Dictionary):
    symbols: Array
    """What each code point of the text is read as."""

    def cut(self, text: Array) -> Array:
        return super().cut(translated(text, self.symbols))


def make_cutter(lexicon: Lexicon, counts: Mapping[str, int]) -> Cutter:
    """Unlike a dictionary that is written for jieba, this one withholds nothing: each word beats its own pieces."""
    base = lexicon.simplified
    matrix = to_matrix(list(counts))
    symbols = _symbols(lexicon, _unjoined(lexicon, matrix))
    matrix = symbols[matrix]
    held = base.frequencies[base.entries(matrix)]
    unknown = held == 0
    frequencies = np.where(unknown, np.fromiter(counts.values(), np.int64), held)
    if unknown.any():
        base = base.plus(to_words(matrix[unknown]).tolist(), frequencies[unknown])
    rivals = base.break_even(matrix).astype(np.int64)
    raised = unknown | (held <= rivals)  # jieba splits some of its own words, such as 电子技术
    if raised.any():
        winning = np.maximum(frequencies, 2 * rivals + 2)
        base = base.reweighed(base.entries(matrix[raised]), winning[raised])
    return Cutter(**vars(base), symbols=symbols)


def _unjoined(lexicon: Lexicon, words: Array) -> tuple[int, ...]:
    """What these words hold that jieba never joins: a rare character (𠮷野家), a dot or a slash."""
    used = np.unique(fold(lexicon, words))
    in_words = (SCRIPTS[used] != OTHER) | (used == DOT)
    is_joined = (used <= 127) | ((used >= FIRST_HAN) & (used <= LAST_HAN))
    return tuple(used[(in_words & ~is_joined) | (used == ord("/"))].tolist())


@lru_cache(maxsize=2)
def _symbols(lexicon: Lexicon, unjoined: tuple[int, ...]) -> Array:
    """Each of the `unjoined` borrows a code point that is free. Most texts have none, and share one table."""
    joined = np.arange(FIRST_HAN, LAST_HAN + 1)
    spare = joined[~np.isin(joined, lexicon.simplify)][: len(unjoined)]
    symbols = np.arange(len(SCRIPTS), dtype=np.uint32)
    symbols[list(unjoined[: len(spare)])] = spare
    symbols[ord("a") : ord("z") + 1] = symbols[ord("A") : ord("Z") + 1]  # jieba's own words have capitals: T恤
    read_as: Array = symbols[LOWER[lexicon.simplify]]
    return read_as
