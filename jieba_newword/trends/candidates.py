"""The words of a window that could name a topic. What is left out goes by its kind: there is no list of stop words."""

from collections import Counter

import numpy as np

from ..arrays import Array, to_matrix
from ..pipeline.ranking import screen
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.tokens import Tokens
from .mentions import fold

CONTENT_TAGS = ("n", "nr", "nrfg", "nrt", "ns", "nt", "nz", "v", "vn", "a", "an", "b", "i", "j", "l", "t", "z", "eng")
"""Nouns, names, verbs, adjectives, idioms, abbreviations and times, among which jieba has the festivals."""
FUNCTION_TAGS = ("r", "rr", "rz", "c", "p", "u", "y", "e", "mq")
"""Pronouns, question words, conjunctions, prepositions and particles."""


def topical(run: Run, tokens: Tokens) -> Array:
    """Whether each token is a content word, a find, or a Latin word or guess of jieba's that the filters let by."""
    chosen = tokens.tagged(CONTENT_TAGS)
    guessed = np.flatnonzero(tokens.new & ~tokens.added & (tokens.counts >= run.min_count))
    passed = set(screen(Table.of_words(run, list(tokens.words[guessed])), Counter())["word"])
    chosen[guessed] = [word in passed and any(map(str.isalpha, word)) for word in tokens.words[guessed]]
    unsure = np.flatnonzero(chosen & tokens.new & ~np.isin(tokens.words, run.lists.accepted))
    if len(unsure):
        chosen[unsure] = ~_is_phrase(Table.of_words(run, list(tokens.words[unsure])), ~tokens.added[unsure])
    return chosen


def _is_phrase(table: Table, guessed: Array) -> Array:
    """Set phrases, such as the way a site's questions are put, cohere as well as names do. Their grammar shows."""
    dictionary = table.run.lexicon.simplified
    sizes, tags = table["piece_sizes"], np.array(dictionary.tag_names)[dictionary.tags[table["piece_entries"]]]
    function_words = np.isin(tags, FUNCTION_TAGS) & (sizes > 1)
    glued = table.run.lexicon.glue[table["characters"]].any(axis=1)
    phrases: Array = function_words.any(axis=1) | (guessed & glued)
    return phrases


def commonest_spellings(run: Run, tokens: Tokens, chosen: Array) -> Array:
    """Of the chosen rows, one for each word that is written in several cases or scripts."""
    rows = np.flatnonzero(chosen)
    rows = rows[np.argsort(-tokens.counts[rows], kind="stable")]
    firsts = np.unique(fold(run.lexicon, to_matrix(tokens.words[rows])), axis=0, return_index=True)[1]
    return np.sort(rows[firsts])
