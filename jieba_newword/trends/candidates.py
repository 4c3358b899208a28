"""The words of the windows that could name a topic."""

import numpy as np

from ..arrays import Array, is_in
from ..pipeline.generation import screen
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.tokens import CONTENT_TAGS, GUESS, KNOWN, SPELLED, Tokens
from .names import filtered


def topical(run: Run, tokens: Tokens) -> Array:
    """Whether each token is a content word, a find, or a Latin word or guess of jieba's that the filters let by."""
    unknown = np.isin(tokens.origins, (GUESS, SPELLED)) & (tokens.lengths > 1) & (tokens.counts > 1)
    guesses = is_in(tokens.words, set(screen(Table.of_words(run, list(tokens.words[unknown])))["word"]))
    known = tokens.tagged(CONTENT_TAGS) & (tokens.origins == KNOWN)
    passed: set[str] = set()
    for origin, rows in ((GUESS, guesses), (KNOWN, known)):
        passed.update(filtered(run, tokens.words[rows], tokens.counts[rows], np.full(rows.sum(), "", object), origin))
    chosen: Array = tokens.added | is_in(tokens.words, passed)
    return chosen
