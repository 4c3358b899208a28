"""How often words occur in stretches of time, whatever their script or case, and however the text is cut."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import NEWLINE, Array, to_matrix
from ..corpus.lines import DAY, UNDATED, Lines, Shard
from ..corpus.strings import Finder, cuts_latin_run
from ..kernels.encode import OTHER, scripts_of
from ..lexicon.folding import fold
from ..lexicon.lexicon import Lexicon
from ..pipeline.run import Run
from ..runtime.scratch import Stored
from ..topics.sparse import Counts, summed

LONGEST_TEXT = 1000
"""A longer text counts as several of this many characters."""


@dataclass(frozen=True)
class Mentions:
    """Running totals, kept only where a word occurs. Each question is about times among the `edges`."""

    edges: Array
    cells: Array
    """In rising order: a word's number and a stretch between two edges, in one number."""
    totals: Array
    """Before each cell and after the last: the occurrences so far, and the texts."""
    sizes: Array
    """The characters before each edge."""
    first_times: Array

    def before(self, words: Array, times: Array | int) -> Array:
        """Occurrences and texts along the last axis, of which only differences mean something."""
        cells = words * (len(self.edges) + 1) + np.searchsorted(self.edges, times) + 1
        totals: Array = self.totals[np.searchsorted(self.cells, cells)]
        return totals

    def between(self, words: Array, start: int, stop: int) -> tuple[Array, Array]:
        """Each word's occurrences, and the texts that have it, however often."""
        counts, texts = (self.before(words, stop) - self.before(words, start)).T
        return counts, texts

    def rate(self, words: Array, start: int, stop: int) -> Array:
        """Each word's texts, by the character."""
        return self.between(words, start, stop)[1] / max(self.size(start, stop), 1)

    def size(self, start: int, stop: int) -> int:
        """In characters."""
        first, last = self.sizes[np.searchsorted(self.edges, [start, stop])]
        return int(last - first)


def has_rows(run: Run) -> bool:
    """A row or a record is one text, however many lines it has. In other input each line is."""
    return bool(run.settings.time_column or run.settings.column)


def count_mentions(run: Run, lines: Lines, words: Array, blocked: frozenset[str], edges: Array) -> Mentions:
    """The words are folded and distinct. An occurrence within a blocked word is none."""
    finder = run.workspace.scratch.store(Finder(to_matrix([*words, *sorted(blocked)])))
    task = partial(_count, run.lexicon, finder, len(words), edges, has_rows(run))
    sizes = np.zeros(len(edges) + 1, np.int64)
    first_times = np.full(len(words), UNDATED * DAY)

    def counted() -> Iterator[Counts]:
        for counts, shard_sizes, shard_firsts in run.workspace.map("counting by time", task, lines.shards):
            np.add(sizes, shard_sizes, out=sizes)
            np.minimum(first_times, shard_firsts, out=first_times)
            yield counts

    cells, counts = summed(counted(), (np.empty(0, np.int64), np.empty((0, 2), np.int64)))
    return Mentions(edges, cells, np.pad(counts, ((1, 0), (0, 0))).cumsum(axis=0), sizes.cumsum(), first_times)


def _count(
    lexicon: Lexicon, stored: Stored[Finder], wanted: int, edges: Array, by_row: bool, shard: Shard
) -> tuple[Counts, Array, Array]:
    """The finder's rows from `wanted` on are the blocked words."""
    text, times, documents = shard.passage()
    scripts = scripts_of(text)
    words, places = _occurrences(stored.load(), wanted, fold(lexicon, text), scripts)
    line_ends = np.flatnonzero(text == NEWLINE)
    lines = np.searchsorted(line_ends, places) - 1
    stretches = np.searchsorted(edges, times, "right")

    own_cells = words * (len(edges) + 1) + stretches[lines]
    cells, which, counts = np.unique(own_cells, return_inverse=True, return_counts=True)
    first_lines = np.searchsorted(documents, documents[lines]) if by_row else lines
    text_starts = places - (places - line_ends[first_lines]) % LONGEST_TEXT
    in_texts = np.sort(which * len(text) + text_starts)
    texts = np.bincount(in_texts[np.diff(in_texts, prepend=-1) > 0] // len(text), minlength=len(cells))
    sizes = np.bincount(stretches, np.diff(np.cumsum(scripts != OTHER)[line_ends]), len(edges) + 1)
    first_times = np.full(wanted, UNDATED * DAY)
    np.minimum.at(first_times, words, times[lines])
    return (cells, np.column_stack([counts, texts])), sizes.astype(np.int64), first_times


def _occurrences(finder: Finder, wanted: int, text: Array, scripts: Array) -> tuple[Array, Array]:
    in_address = (scripts == OTHER) & (text >= ord("0")) & (text <= ord("z"))
    words, starts = finder.find(text * ~in_address)
    stops = starts + finder.lengths[words]
    real = ~cuts_latin_run(scripts, starts, stops)
    blocked = real & (words >= wanted)
    reach = np.zeros(len(text), np.int64)
    np.maximum.at(reach, starts[blocked], stops[blocked])
    kept = real & (stops > np.maximum.accumulate(reach)[starts])
    return words[kept], starts[kept]
