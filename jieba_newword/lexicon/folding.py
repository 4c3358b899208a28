"""The form under which a word's spellings count together."""

from collections.abc import Sequence

from ..arrays import Array, to_matrix, to_words
from ..kernels.encode import LOWER
from ..kernels.tables import translated
from .lexicon import Lexicon


def fold(lexicon: Lexicon, text: Array) -> Array:
    """Code points in simplified script and lower case."""
    return translated(translated(text, lexicon.simplify), LOWER)


def fold_words(lexicon: Lexicon, words: Sequence[str] | Array) -> Array:
    return to_words(fold(lexicon, to_matrix(words)))
