"""Questions about strings that need no corpus."""

import numpy as np

from ..arrays import Array
from ..kernels.encode import LATIN, OTHER, SCRIPTS
from ..kernels.fingerprints import MISSING, index_of, look_up, part_prints, prints
from ..kernels.match import new_work, sample_occurrences, sieve_of


class Finder:
    """Finds a shortlist of distinct words, given as zero-padded rows: about one in `strides` of their occurrences."""

    def __init__(self, words: Array, strides: Array | int = 1) -> None:
        prefixes, suffixes = part_prints(words)
        distinct = np.unique(prefixes[prefixes != 0])
        self.lengths = np.count_nonzero(words, axis=1)
        self._index, self._sieve = index_of(distinct), sieve_of(words)
        self._strides, self._rows = np.zeros((2, len(distinct)), np.int64)
        entries = look_up(self._index, suffixes[:, 0])
        self._strides[entries], self._rows[entries] = np.maximum(strides, 1), np.arange(len(words))

    def find(self, text: Array) -> tuple[Array, Array]:
        """Each occurrence's row and start."""
        text, work = np.append(text, np.uint32(0)), new_work(self.lengths.max(initial=0))
        position, pieces = 0, []
        while position < len(text):
            found = np.empty((work.size + (1 << 16), 2), np.int64)
            size, position = sample_occurrences(text, self._index, self._sieve, self._strides, position, work, found)
            pieces.append(found[:size])
        entries, starts = np.concatenate(pieces).T
        return self._rows[entries], starts


def in_clause(code_points: Array) -> Array:
    """Whether each character is Han, a Latin letter or a digit, rather than a boundary."""
    inside: Array = SCRIPTS[code_points] != OTHER
    return inside


def cuts_latin_run(scripts: Array, starts: Array, stops: Array) -> Array:
    """Whether each span starts or stops inside a run of Latin letters or digits, and so is no occurrence."""
    at_start, at_stop = ((scripts[edge - 1] == LATIN) & (scripts[edge] == LATIN) for edge in (starts, stops))
    cuts: Array = at_start | at_stop
    return cuts


def containments(strings: Array) -> tuple[Array, Array, Array]:
    """Among distinct zero-padded rows, each pair where one holds the other: the longer, the shorter, and its offset."""
    index, found = index_of(prints(strings)), []
    for offset in range(strings.shape[1]):
        rows = np.flatnonzero(strings[:, offset])
        held = look_up(index, part_prints(strings[rows, offset:])[0])
        places = np.nonzero((held != MISSING) & (held != rows[:, None]))
        found.append(np.stack([rows[places[0]], held[places], np.full(len(places[0]), offset)]))
    longer, shorter, offsets = np.concatenate(found, axis=1)
    return longer, shorter, offsets
