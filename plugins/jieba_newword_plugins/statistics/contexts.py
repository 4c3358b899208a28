"""A sample of each candidate's wider surroundings, which reach across punctuation as its neighbours do not."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, sample_contexts, word_classes

SAMPLES, RADIUS = 12, 4
NONE = np.zeros((1, RADIUS), np.uint32)
GRADES = "型"
"""This follows a number as a measure word does, but 2型糖尿病 is no quantity."""
COLUMNS = ("left_contexts", "right_contexts", "context_count")


def contexts(table: Table) -> dict[str, Array]:
    """For each row up to SAMPLES contexts of RADIUS code points, which run outwards and are 0 past the line's end."""
    found = sample_contexts(table.run.corpus, table["word"], RADIUS, table["count"] // SAMPLES)
    rows = found.word
    counts = np.bincount(rows, minlength=len(table))
    number = np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]
    slots = number * SAMPLES // np.maximum(counts, SAMPLES)[rows]  # thins a larger sample evenly
    chosen = np.full((len(table), SAMPLES), len(rows))
    chosen[rows, slots] = np.arange(len(rows))
    left, right = (np.concatenate([side, NONE]).take(chosen, axis=0) for side in (found.left, found.right))
    return dict(zip(COLUMNS, (left, right, np.minimum(counts, SAMPLES)), strict=True))


def opens_with_measure(table: Table) -> dict[str, Array]:
    measure = word_classes.among(table["characters"][:, 0], word_classes.single_measures() + GRADES)
    return {"opens_with_measure": measure & (table["piece_sizes"][:, 0] == 1)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "a sample of the text on each side; it costs a pass over the corpus, so it suits the shortlist"
    yield Statistic("contexts", summary, contexts, ("word", "count"), provides=COLUMNS, shown=False)
    name = "opens_with_measure"
    summary = "the first piece is a measure word such as 台"
    yield Statistic(name, summary, opens_with_measure, ("characters", "piece_sizes"), provides=(name,), shown=False)
