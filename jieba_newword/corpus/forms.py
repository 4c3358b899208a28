"""Forms: what a text spells out, letter case and all. They stay code points, since there may be millions."""

from dataclasses import dataclass

import numpy as np

from ..arrays import NEWLINE, Array, spread, to_text
from ..errors import NewwordError
from ..kernels.encode import FIRST_SPELLED, NUMBER


@dataclass(frozen=True)
class Strings:
    """Strings end to end, each followed by a line end."""

    codes: Array
    edges: Array
    """Where each starts, and where the last one's line ends."""

    @classmethod
    def of_spans(cls, text: Array, starts: Array, stops: Array) -> "Strings":
        edges = np.append(0, np.cumsum(stops - starts + 1))
        codes = text[spread(starts, stops + 1)]
        codes[edges[1:] - 1] = NEWLINE
        return cls(codes, edges)

    def take(self, rows: Array) -> "Strings":
        return Strings.of_spans(self.codes, self.edges[rows], self.edges[rows + 1] - 1)

    def texts(self) -> list[str]:
        return to_text(self.codes).split("\n")[:-1]


class Forms:
    """Numbers the forms in the order in which they are met. Form 0 stands for any that the text lacks."""

    def __init__(self) -> None:
        self.counts = np.zeros(1, np.int64)
        self._codes = [np.array([ord("?"), NEWLINE], np.uint32)]
        self._prints = np.array([np.iinfo(np.int64).max])  # in order; the last one ends every search
        self._numbers = np.zeros(1, np.uint32)

    def add(self, strings: Strings, fingerprints: Array, counts: Array) -> Array:
        """The numbers of some distinct forms, which come in the order of their fingerprints."""
        places = np.searchsorted(self._prints, fingerprints)
        fresh = np.flatnonzero(self._prints[places] != fingerprints)
        numbers: Array = self._numbers[places]
        numbers[fresh] = len(self.counts) + np.arange(len(fresh))
        if FIRST_SPELLED + len(self.counts) + len(fresh) > NUMBER:
            most = NUMBER - FIRST_SPELLED
            raise NewwordError(f"the text has over {most:,} distinct Latin words and numbers: split it")
        self._prints = np.insert(self._prints, places[fresh], fingerprints[fresh])
        self._numbers = np.insert(self._numbers, places[fresh], numbers[fresh])
        self._codes.append(strings.take(fresh).codes)
        self.counts = np.pad(self.counts, (0, len(fresh)))
        self.counts[numbers] += counts
        return numbers

    def strings(self) -> Strings:
        codes = np.concatenate(self._codes)
        return Strings(codes, np.append(0, np.flatnonzero(codes == NEWLINE) + 1))
