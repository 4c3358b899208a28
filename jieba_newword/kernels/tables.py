"""Text through a table. numpy's own `take` would first copy the code points at twice their size."""

import numpy as np

from ..arrays import Array
from .native import kernel
from .signatures import Vector


def translated(text: Array, table: Array) -> Array:
    """The table's value for each code point. Its last one stands for all beyond."""
    values = np.empty(text.shape, np.uint32)
    translate(text.ravel(), table, values.ravel())
    return values


@kernel
def translate(text: Vector[np.uint32], table: Vector[np.uint32], values: Vector[np.uint32]) -> None:
    for position in range(len(text)):
        values[position] = table[np.uint64(min(text[position], len(table) - 1))]
