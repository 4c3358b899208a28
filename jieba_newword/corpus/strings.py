"""Questions about strings that need no corpus."""

import numpy as np

from ..arrays import Array
from ..kernels.encode import OTHER, SCRIPTS
from ..kernels.fingerprints import MISSING, index_of, look_up, part_prints, prints


def in_clause(code_points: Array) -> Array:
    """Whether each character is Han, a Latin letter or a digit, rather than a boundary."""
    inside: Array = SCRIPTS[code_points] != OTHER
    return inside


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
