"""Words in their surroundings: an even sample of each word's occurrences, with the text on both sides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import NEWLINE, Array, spread, stable_order, to_matrix, to_words
from ..kernels.encode import LOWER
from ..kernels.fingerprints import prints
from ..kernels.tables import translated
from ..runtime.scratch import Stored
from .corpus import Corpus
from .lines import Shard
from .strings import Finder, cuts_unit


@dataclass(frozen=True)
class Contexts:
    """One row an occurrence, ordered by word and then by place. Both sides run outwards, and are 0 past the line."""

    word: Array
    """The word's place in the list that was asked for."""
    left: Array
    right: Array
    day: Array
    """The line's date, as an ordinal."""

    def take(self, rows: Array) -> "Contexts":
        """Some rows, given as numbers or as a mask."""
        numbers = np.flatnonzero(rows) if rows.dtype == bool else rows
        return Contexts(*(column.take(numbers, axis=0) for column in vars(self).values()))

    def texts(self) -> list[tuple[str, str]]:
        """The text before and the text after each occurrence."""
        left, right = to_words(self.left), to_words(self.right)
        return [(before[::-1], after) for before, after in zip(left, right, strict=True)]


def sample_contexts(corpus: Corpus, words: Sequence[str] | Array, radius: int, strides: Array | int = 1) -> Contexts:
    """About one in `strides` of each distinct word's occurrences, in any letter case, with `radius` characters a side.

    An occurrence that cuts into a run of Latin letters is none.
    """
    wanted = translated(to_matrix(words), LOWER)
    _, firsts, which = np.unique(prints(wanted), return_index=True, return_inverse=True)
    finder = Finder(wanted[firsts], np.broadcast_to(strides, len(words))[firsts])
    task = partial(_sample, corpus.workspace.scratch.share(finder), radius)
    none = [np.empty(0, np.int64), *np.empty((2, 0, radius), np.uint32), np.empty(0, np.int32)]
    found = corpus.workspace.map("finding words", task, corpus.lines.shards if len(words) else [])
    contexts = Contexts(*(np.concatenate(arrays) for arrays in zip(none, *found, strict=True)))
    return _by_word(contexts, which)


def _by_word(contexts: Contexts, which: Array) -> Contexts:
    """Give each word the occurrences of the string that was sought for it. C位 and c位 share theirs."""
    order = stable_order(contexts.word)
    counts = np.bincount(contexts.word, minlength=len(which))
    sizes = counts[which]
    stops = np.cumsum(counts)[which]
    rows = order[spread(stops - sizes, stops)]
    return replace(contexts.take(rows), word=np.repeat(np.arange(len(which)), sizes))


def occurrences(finder: Finder, shard: Shard, text: Array) -> tuple[Array, Array, Array]:
    """In the kept lines of a shard's whole text: each one's row, its start and its date."""
    rows, starts = finder.find(text)
    kept, days = shard.locate(starts)
    return rows[kept], starts[kept], days[kept]


def sides_of(text: Array, starts: Array, stops: Array, radius: int) -> tuple[Array, Array]:
    """What `Contexts` has to the left and to the right of these spans."""
    steps = np.arange(radius)
    sides = [text.take(places, mode="clip") for places in (starts[:, None] - 1 - steps, stops[:, None] + steps)]
    left, right = (side * np.logical_and.accumulate(side != NEWLINE, axis=1) for side in sides)
    return left, right


def _sample(stored: Stored[Finder], radius: int, shard: Shard) -> list[Array]:
    finder = stored.load()
    text = shard.content.load()
    words, starts, days = occurrences(finder, shard, translated(text, LOWER))
    stops = starts + finder.lengths[words]
    whole = ~cuts_unit(text, starts, stops)
    return [words[whole], *sides_of(text, starts[whole], stops[whole], radius), days[whole]]
