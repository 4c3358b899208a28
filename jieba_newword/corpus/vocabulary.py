"""The numbers of a corpus's spelled-out units, and the way between words and rows of units."""

import re
from collections.abc import Sequence
from itertools import repeat

import numpy as np

from ..arrays import Array, objects, to_words
from ..errors import NewwordError
from ..kernels.encode import FIRST_SPELLED, LATIN_RANGES, NUMBER

LATIN_CLASS = "".join(f"{chr(first)}-{chr(last)}" for first, last in LATIN_RANGES)
UNIT = re.compile(f"[{LATIN_CLASS}]+|.", re.DOTALL)
LATIN_RUN = re.compile(f"[{LATIN_CLASS}]+")
ABSENT = FIRST_SPELLED
"""The number of any spelling that the corpus lacks."""


class Vocabulary:
    def __init__(self) -> None:
        self.spellings = ["?"]
        self._numbers: dict[str, int] = {}

    def __len__(self) -> int:
        """One more than the highest unit number."""
        return FIRST_SPELLED + len(self.spellings)

    def add(self, spellings: list[str]) -> Array:
        """The numbers of these distinct spellings."""
        numbers = np.array(list(map(self._numbers.get, spellings, repeat(0))), np.uint32)
        fresh = np.flatnonzero(numbers == 0)
        numbers[fresh] = len(self) + np.arange(len(fresh))
        added = [spellings[row] for row in fresh.tolist()]
        self._numbers.update(zip(added, numbers[fresh].tolist(), strict=True))
        self.spellings += added
        if len(self) > NUMBER:
            raise NewwordError(
                f"the text has over {NUMBER - FIRST_SPELLED:,} distinct Latin words and numbers: split it"
            )
        return numbers

    def spell(self, unit: int) -> str:
        return self.spellings[unit - FIRST_SPELLED] if unit >= FIRST_SPELLED else chr(unit)

    def words(self, units: Array) -> Array:
        mixed = units.max(axis=1) >= FIRST_SPELLED
        words = to_words(np.where(mixed[:, None], 0, units))
        words[mixed] = objects(["".join([self.spell(unit) for unit in row if unit]) for row in units[mixed].tolist()])
        return words

    def units(self, words: Sequence[str] | Array) -> Array:
        """One zero-padded row a word, with a unit for each Latin run and each other character."""
        rows = [[self._number(piece) for piece in UNIT.findall(word)] for word in words]
        width = max([1, *map(len, rows)])
        return np.array([row + [0] * (width - len(row)) for row in rows], np.uint32).reshape(len(rows), width)

    def _number(self, piece: str) -> int:
        return self._numbers.get(piece, ABSENT) if LATIN_RUN.match(piece) else min(ord(piece), ABSENT)
