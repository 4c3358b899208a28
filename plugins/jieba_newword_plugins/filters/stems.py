"""王玉柱, 王玉江 and 王玉武 make 王玉 frequent and free. As an entry it would break all three."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Run, Table, hookimpl

from ..statistics import contexts

ODDS_AGAINST = 3
"""That a name goes on, before its next character is seen."""
LIKELY = 0.25
MOST_EVIDENCE = 0.18
"""A whole name can reach this much by chance."""
REQUIRES = ("length", "surname", "hmm_aligned", "dictionary_frequency", *contexts.COLUMNS)


def keep(table: Table) -> Array:
    """A stem opens with a surname, various given names go on from it, and jieba's HMM sees no word end there."""
    pairs = (table["length"] == 2) & (table["dictionary_frequency"] == 0)
    after = table["right_contexts"][pairs]
    following = _is_given_name(table.run, after[:, :, 0]) * ~_opens_word(table.run, after)
    varied = _are_several(after[:, :, 0] * (following > LIKELY))
    goes_on = np.zeros(len(table))
    goes_on[pairs] = varied * following.sum(axis=1) / np.maximum(table["context_count"][pairs], 1)
    kept: Array = table["surname"] * goes_on * (1 - table["hmm_aligned"]) <= MOST_EVIDENCE
    return kept


def _opens_word(run: Run, contexts: Array) -> Array:
    """Whether each begins with a known word of two characters. 文 may close a name, but not in 狄瓦文明."""
    known = run.lexicon.simplified
    openings = run.lexicon.simplify[contexts[:, :, :2]].reshape(-1, 2)
    is_word: Array = (known.frequencies[known.entries(openings)] > 0) & (openings[:, 1] > 0)
    return is_word.reshape(contexts.shape[:2])


def _are_several(characters: Array) -> Array:
    """Whether a row has two different ones, besides zeros."""
    several: Array = ((characters > 0) & (characters < characters.max(axis=1, keepdims=True))).any(axis=1)
    return several


def _is_given_name(run: Run, characters: Array) -> Array:
    """The probability for each, from its rates in the dictionary's given names and in this text."""
    simplified = run.lexicon.simplify[characters]
    entries = run.lexicon.simplified.entries(simplified.reshape(-1, 1)).reshape(characters.shape)
    uses = run.lexicon.habits["given_name"]
    in_names = uses[entries] / max(uses.sum(), 1)
    in_text = (run.corpus.unit_counts.take(characters, mode="clip") + 1) / max(run.corpus.size, 1)
    probabilities: Array = in_names / (in_names + ODDS_AGAINST * in_text)
    return probabilities


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter("stems", "drops the start that several people's names share", keep, REQUIRES, late=True, order=77)
