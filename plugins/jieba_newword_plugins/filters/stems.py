"""王玉柱, 王玉江 and 王玉武 make 王玉 frequent and free. As an entry it would break all three."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Run, Table, hookimpl

from ..statistics import contexts

ODDS_AGAINST = 3
"""That a name goes on, before its next character is seen."""
MOST_EVIDENCE = 0.18
"""A whole name can reach this much by chance."""
REQUIRES = ("length", "surname", "hmm_aligned", "dictionary_frequency", *contexts.COLUMNS)


def keep(table: Table) -> Array:
    """A stem opens with a surname, characters of given names follow it, and jieba's HMM sees no word end there."""
    pairs = (table["length"] == 2) & (table["dictionary_frequency"] == 0)
    following = _is_given_name(table.run, table["right_contexts"][pairs, :, 0])
    goes_on = np.zeros(len(table))
    goes_on[pairs] = following.sum(axis=1) / np.maximum(table["context_count"][pairs], 1)
    kept: Array = np.sqrt(table["surname"]) * goes_on * (1 - table["hmm_aligned"]) <= MOST_EVIDENCE
    return kept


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
