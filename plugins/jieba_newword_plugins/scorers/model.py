"""The learned default: a calibrated probability, from the head that --unit picks or the higher of the two."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Scorer, Table, hookimpl

HEADS = ("word_probability", "term_probability")


def score(table: Table) -> Array:
    unit = table.run.settings.unit
    return np.maximum(*(table[head] for head in HEADS)) if unit == "all" else table[f"{unit}_probability"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    summary = "the learned probability of being a word or a term"
    yield Scorer("model", summary, score, HEADS, threshold=0.5, shows=("unit", *HEADS))
