"""A sample of each candidate's wider surroundings, which reach across punctuation as its neighbours do not."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, sample_contexts, word_classes

SAMPLES, RADIUS = 12, 4
COLUMNS = ("left_contexts", "right_contexts", "context_count")
DOMINANT = 0.7


def contexts(table: Table) -> dict[str, Array]:
    """For each row up to SAMPLES contexts of RADIUS code points, which run outwards and are 0 past the line's end.

    A row has none if its neighbours already show it to be free: it is varied on both sides, and opens with no
    piece that may belong to a quantity.
    """
    shares = [table[f"{side}_{share}"] for side in ("left", "right") for share in ("boundary", "top_share")]
    doubtful = np.flatnonzero(
        (np.max(shares, axis=0) >= DOMINANT) | table["opens_with_measure"] | (table["length"] == 1)
    )
    found = sample_contexts(table.run.corpus, table["word"][doubtful], RADIUS, table["count"][doubtful] // SAMPLES)
    rows = doubtful[found.word]
    counts = np.bincount(rows, minlength=len(table))
    left, right = np.zeros((2, len(table), SAMPLES, RADIUS), np.uint32)
    number = np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]
    slots = number * SAMPLES // np.maximum(counts, SAMPLES)[rows]  # thins a larger sample evenly
    left[rows, slots], right[rows, slots] = found.left, found.right
    return dict(zip(COLUMNS, (left, right, np.minimum(counts, SAMPLES)), strict=True))


def opens_with_measure(table: Table) -> dict[str, Array]:
    words = word_classes.measure_words()
    measure = np.isin(table["characters"][:, 0], [ord(word) for word in words if len(word) == 1])
    return {"opens_with_measure": measure & (table["piece_sizes"][:, 0] == 1)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "a sample of the text on each side; it costs a pass over the corpus, so it suits late filters"
    shares = ("left_boundary", "right_boundary", "left_top_share", "right_top_share")
    requires = ("word", "count", "length", "opens_with_measure", *shares)
    yield Statistic("contexts", summary, contexts, requires, provides=COLUMNS, shown=False)
    summary, name = "the first piece is a measure word such as 台", "opens_with_measure"
    yield Statistic(name, summary, opens_with_measure, ("characters", "piece_sizes"), provides=(name,), shown=False)
