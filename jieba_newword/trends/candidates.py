"""The words of a window that could name a topic."""

import numpy as np

from ..arrays import Array, to_matrix
from ..pipeline.generation import screen
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.tokens import Tokens
from .mentions import fold
from .names import filtered

CONTENT_TAGS = ("n", "nr", "nrfg", "nrt", "ns", "nt", "nz", "v", "vn", "a", "an", "b", "i", "j", "l", "s", "t", "z")
"""Nouns, names, places, verbs, adjectives, idioms, abbreviations and times, among which jieba has the festivals."""


def topical(run: Run, tokens: Tokens) -> Array:
    """Whether each token is a content word, a find, or a Latin word or guess of jieba's that the filters let by."""
    unknown = tokens.words[tokens.new & ~tokens.added]
    guesses = screen(Table.of_words(run, [word for word in unknown if any(map(str.isalpha, word))]))["word"]
    known = tokens.words[tokens.tagged(CONTENT_TAGS) & ~tokens.added]
    counts = dict(zip(tokens.words, tokens.counts.tolist(), strict=True))
    passed: set[str] = set()
    for origin, words in (("guess", guesses), ("known", known)):
        passed.update(filtered(run, {word: counts[word] for word in words}, origin))
    chosen: Array = tokens.added | np.array([word in passed for word in tokens.words], bool)
    return chosen


def commonest_spellings(run: Run, tokens: Tokens) -> Array:
    """Whether each token is the one to stand for its word, which may be written in several cases or scripts."""
    rows = np.argsort(-tokens.counts, kind="stable")
    firsts = np.unique(fold(run.lexicon, to_matrix(tokens.words[rows])), axis=0, return_index=True)[1]
    return np.isin(np.arange(len(rows)), rows[firsts])
