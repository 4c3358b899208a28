"""The words of the windows that could name a topic."""

import numpy as np

from ..arrays import Array
from ..pipeline.generation import screen
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.tokens import CONTENT_TAGS, GUESS, KNOWN, SPELLED, Tokens
from .names import filtered


def topical(run: Run, tokens: Tokens) -> Array:
    """Whether each token is a content word, a find, or a Latin word or guess of jieba's that the filters let by."""
    unknown = np.isin(tokens.origins, (GUESS, SPELLED)) & (tokens.lengths > 1) & (tokens.counts > 1)
    guesses = screen(Table.of_words(run, list(tokens.words[unknown])))["word"]
    known = tokens.words[tokens.tagged(CONTENT_TAGS) & (tokens.origins == KNOWN)]
    counts = dict(zip(tokens.words, tokens.counts.tolist(), strict=True))
    passed: set[str] = set()
    for origin, words in (("guess", guesses), ("known", known)):
        passed.update(filtered(run, {word: counts[word] for word in words}, origin))
    chosen: Array = tokens.added | np.array([word in passed for word in tokens.words], bool)
    return chosen
