"""How often words occur in each stretch of days, whatever their script or case, and however the text is cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Array, to_matrix
from ..corpus.lines import UNDATED, Lines, Shard
from ..corpus.strings import Finder, cuts_latin_run
from ..kernels.encode import OTHER, scripts_of
from ..lexicon.lexicon import Lexicon
from ..pipeline.run import Run
from ..runtime.scratch import Stored

LONGEST_TEXT = 1000
"""A longer line counts as several texts of this many characters."""


@dataclass(frozen=True)
class Mentions:
    """`counts` and `texts` have a row for each word, and a column for each stretch of days."""

    counts: Array
    texts: Array
    """The lines that have the word, however often."""
    sizes: Array
    """The characters in each stretch."""
    first_days: Array


def fold(lexicon: Lexicon, text: Array) -> Array:
    """Code points in simplified script and lower case."""
    return np.where((text >= ord("A")) & (text <= ord("Z")), text + 32, lexicon.simplify[text])


def count_mentions(run: Run, lines: Lines, words: Sequence[str] | Array, starts: Sequence[int]) -> Mentions:
    """Each stretch runs from its start to the next. Earlier lines count only towards `first_days`."""
    distinct, rows = np.unique(fold(run.lexicon, to_matrix(words)), axis=0, return_inverse=True)
    task = partial(_count, run.lexicon, run.workspace.scratch.store(Finder(distinct)), starts)

    counts = np.zeros((2, len(distinct), len(starts) + 1), np.int64)
    sizes, first_days = np.zeros(len(starts) + 1, np.int64), np.full(len(distinct), UNDATED)
    for shard_counts, shard_sizes, shard_firsts in run.workspace.map("counting by day", task, lines.shards):
        counts, sizes, first_days = counts + shard_counts, sizes + shard_sizes, np.minimum(first_days, shard_firsts)
    return Mentions(counts[0, rows, 1:], counts[1, rows, 1:], sizes[1:], first_days[rows])


def _count(lexicon: Lexicon, stored: Stored[Finder], starts: Sequence[int], shard: Shard) -> tuple[Array, Array, Array]:
    finder, (text, days) = stored.load(), shard.load()
    scripts, line_ends = scripts_of(text), np.flatnonzero(text == ord("\n"))
    words, places = finder.find(fold(lexicon, text) * (scripts != OTHER))
    kept = ~cuts_latin_run(scripts, places, places + finder.lengths[words])
    words, places = words[kept], places[kept]

    lines = np.searchsorted(line_ends, places) - 1
    stretches, shape = np.searchsorted(starts, days, "right"), (len(finder.lengths), len(starts) + 1)
    cells = words * shape[1] + stretches[lines]
    text_starts = places - (places - line_ends[lines]) % LONGEST_TEXT
    once = np.unique(cells * len(text) + text_starts) // len(text)
    counts = np.stack([np.bincount(found, minlength=shape[0] * shape[1]).reshape(shape) for found in (cells, once)])
    sizes = np.bincount(stretches, np.diff(np.cumsum(scripts != OTHER)[line_ends]), shape[1]).astype(np.int64)
    first_days = np.full(shape[0], UNDATED)
    np.minimum.at(first_days, words, days[lines].astype(np.int64))
    return counts, sizes, first_days
