"""Corpus text on its way to a terminal."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `--help` comes this way, and is not to wait for numpy
    from ..arrays import Array

GAP = "  "


def printable(text: str) -> str:
    """Corpus text may hold escape sequences, which a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def display_width(text: str) -> int:
    """The columns that a terminal gives the text."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def cells(column: "Array") -> list[str]:
    """A column's values, as short texts."""
    if column.dtype.kind == "f":
        digits = 1 if (abs(column) > 1).any() else 3
        return [f"{value:.{digits}f}" for value in column.tolist()]
    return [printable(str(value)) for value in column.tolist()]


def aligned(columns: Mapping[str, "Array"]) -> Iterator[str]:
    """The lines of a plain table, with the columns' names as its heading and numbers to the right."""
    padded = [_padded([name, *cells(column)], right=column.dtype.kind in "iuf") for name, column in columns.items()]
    return (GAP.join(row).rstrip() for row in zip(*padded, strict=True))


def _padded(texts: list[str], right: bool) -> list[str]:
    widest = max(map(display_width, texts))
    justify = str.rjust if right else str.ljust
    return [justify(text, len(text) + widest - display_width(text)) for text in texts]
