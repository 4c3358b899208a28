"""A sample of each candidate's wider surroundings, which reach across punctuation as its neighbours do not."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, sample_contexts

SAMPLES, RADIUS = 12, 4
COLUMNS = ("left_contexts", "right_contexts", "context_count")


def contexts(table: Table) -> dict[str, Array]:
    """For each row up to SAMPLES contexts of RADIUS code points, which run outwards and are 0 past the line's end."""
    found = sample_contexts(table.run.corpus, table["word"], RADIUS, table["count"] // SAMPLES)
    counts = np.bincount(found.word, minlength=len(table))
    number = np.arange(len(found.word)) - (np.cumsum(counts) - counts)[found.word]
    slots = number * SAMPLES // np.maximum(counts, SAMPLES)[found.word]  # thins a larger sample evenly
    left, right = np.zeros((2, len(table), SAMPLES, RADIUS), np.uint32)
    left[found.word, slots], right[found.word, slots] = found.left, found.right
    return dict(zip(COLUMNS, (left, right, np.minimum(counts, SAMPLES)), strict=True))


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "a sample of the text on each side; it costs a pass over the corpus, so it suits late filters"
    yield Statistic("contexts", summary, contexts, ("word", "count"), provides=COLUMNS, shown=False)
