"""Matching the user's column names to a file's."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from ..errors import NewwordError
from .records import MissingColumnError, ReadOptions


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A column name without what people do not see: case, width, spaces round it, a BOM."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("\ufeff", "").casefold().split())


def count_names(cells: Sequence[object], options: ReadOptions) -> int:
    """How many of the chosen columns a row names."""
    return len({fold(name) for name in options.names} & set(_folded(cells)))


def find_column(header: Sequence[object], column: str, where: str) -> int:
    found = [place for place, cell in enumerate(header) if cell == column]
    if not found:
        found = [place for place, cell in enumerate(_folded(header)) if cell == fold(column)]
    if not found:
        raise missing_column(where, column, map(str, header))
    if len(found) > 1:
        raise NewwordError(f"{where} has {len(found)} columns named {column!r}: rename all but one")
    return found[0]


def choose_columns(
    header: Sequence[object], options: ReadOptions, where: str
) -> tuple[list[int], int | None, int | None]:
    """The places of the columns of text, of the time column and of the id column."""
    texts = [find_column(header, column, where) for column in options.columns]
    time = find_column(header, options.time_column, where) if options.time_column else None
    key = find_column(header, options.id_column, where) if options.id_column else None
    return texts or [place for place in range(len(header)) if place not in (time, key)], time, key


def missing_column(where: str, name: str, present: Iterable[str]) -> MissingColumnError:
    choices = ", ".join(repr(column[:30]) for column in islice(filter(str.strip, present), 30))
    remedy = f"choose from {choices}" if choices else "it has no named columns, so leave the option out"
    return MissingColumnError(f"{where} has no column {name!r}: {remedy}")


def _folded(cells: Sequence[object]) -> list[str]:
    return [fold(str(cell)[:500]) for cell in cells]
