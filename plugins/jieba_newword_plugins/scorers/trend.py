"""Dunning's log-likelihood ratio G² = 2·Σ O·ln(O/E) of a word's rise, which is sound for small counts.

O is the number of texts with the word in the window and in the baseline, less those of the baseline's bursts.
E shares their sum out by the two sizes.
Texts are counted, not occurrences, so that one text cannot make a word hot.
From 0 up; rejects a word that does not rise.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Scorer, Table, hookimpl

SIGNIFICANT = 10.83
"""χ² with one degree of freedom at p = 0.001."""


def score(table: Table) -> Array:
    observed = np.stack([table["texts"], table["usual_texts"]])
    sizes = np.stack([table["size"], table["baseline_size"]])
    expected = observed.sum(axis=0) * sizes / sizes.sum(axis=0)
    ratios = np.divide(observed, expected, out=np.ones(expected.shape), where=observed > 0)
    return np.where(observed[0] > expected[0], 2 * (observed * np.log(ratios)).sum(axis=0), np.nan)


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    summary = "for `hot`: the log-likelihood ratio of the rise over the baseline"
    yield Scorer("trend", summary, score, ("texts", "usual_texts", "size", "baseline_size"), threshold=SIGNIFICANT)
