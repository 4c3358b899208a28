"""Large buffers that a stage's tasks hand on, since the system takes long to clear a fresh one."""

from threading import local
from typing import Any

import numpy as np

from ..arrays import Array

HEADROOM = 1.5
"""So that a slightly larger task fits too. Pages that are never written cost nothing."""


class Spares(local):
    """One buffer for each thread, which goes with the thread."""

    def __init__(self) -> None:
        self._buffer = np.empty(0, np.uint32)

    def __reduce__(self) -> tuple[Any, ...]:
        return Spares, ()

    def units(self, rows: int, width: int) -> Array:
        """An unfilled matrix, which is good until this thread asks again."""
        if len(self._buffer) < rows * width:
            self._buffer = np.empty(int(HEADROOM * rows * width), np.uint32)
        return self._buffer[: rows * width].reshape(rows, width)
