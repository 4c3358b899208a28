"""Questions about strings that need no corpus."""

from collections.abc import Sequence

import ahocorasick
import numpy as np

from ..arrays import Array, code_points
from ..kernels.encode import DOT, LATIN, OTHER, SCRIPTS
from ..kernels.fingerprints import index_of, look_up, part_prints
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


def containments(words: Sequence[str] | Array) -> tuple[Array, Array, Array]:
    """Among distinct words, each pair where one holds the other: the longer's row, the shorter's, and its offset.

    A word is not held where it would cut into a run of Latin letters.
    """
    automaton = ahocorasick.Automaton(ahocorasick.STORE_INTS)
    for row, word in enumerate(words):
        automaton.add_word(word, row)
    automaton.make_automaton()
    text = "\n".join(["", *words, ""])
    lasts, shorter = np.array(list(automaton.iter(text)) if len(words) else [], np.int64).reshape(-1, 2).T
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    firsts = np.cumsum(lengths + 1) - lengths
    starts = lasts + 1 - lengths[shorter]
    longer = np.searchsorted(firsts, starts, "right") - 1
    held = (longer != shorter) & ~cuts_latin_run(SCRIPTS[code_points(text)], starts, lasts + 1)
    return longer[held], shorter[held], (starts - firsts[longer])[held]
