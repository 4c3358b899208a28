"""The frequent words of jieba's dictionary."""

import numpy as np

from ..arrays import to_words
from .lexicon import Lexicon


def common_words(lexicon: Lexicon, above: int) -> dict[str, int]:
    """The main dictionary's words whose frequency is over `above`, with that frequency."""
    text = lexicon.word_text
    ends = np.flatnonzero(text == ord("\n"))
    lengths = np.diff(ends) - 1
    common: dict[str, int] = {}
    for length in np.unique(lengths[lengths > 0]):
        starts = ends[:-1][lengths == length] + 1
        words = text[starts[:, None] + np.arange(length)]
        frequencies = lexicon.stock.frequencies[lexicon.stock.entries(words)]
        frequent = frequencies > above
        common.update(zip(to_words(words[frequent]), frequencies[frequent].tolist(), strict=True))
    return common
