"""Rows of cells to records: find the header, and pick the chosen columns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, dropwhile, filterfalse, islice

from ..errors import NewwordError
from .columns import choose_columns, count_names
from .records import ReadOptions, Record
from .rows import Row, row_records

HEADER_ROWS = 50
NumberedCells = tuple[int, Sequence[object]]


@dataclass(frozen=True, eq=False)
class Merged:
    """A cell that the one above covers. It shares that heading, date or key, but a text was written only once."""

    value: object

    def __eq__(self, other: object) -> bool:
        return self.value == _unmerged(other)

    def __str__(self) -> str:
        return str(self.value)


def table_records(
    table: Iterable[NumberedCells], name: str, unit: str, options: ReadOptions, tally: Counter[str]
) -> Iterator[Record]:
    """The records of numbered rows. Messages call a row by `unit`."""
    rows: Iterable[Row]
    if options.names:
        rows = _rows_under_header(dropwhile(_is_blank, table), name, unit, options, tally)
    else:  # nothing tells a header from data, so every row is read
        rows = ((number, cells, None, None) for number, cells in filterfalse(_is_blank, table))
        tally["tables read with their header and every column (--column chooses)"] += 1
    return row_records(rows, f"{name}, {unit}", options, tally)


def _rows_under_header(
    table: Iterator[NumberedCells], name: str, unit: str, options: ReadOptions, tally: Counter[str]
) -> Iterator[Row]:
    top = list(islice(table, HEADER_ROWS))
    if not top:
        return
    at = _header_row([cells for _, cells in top], options)
    header = top[at][1]
    width = len(header)
    texts, time, key = choose_columns(header, options, name)
    for number, cells in chain(top[at + 1 :], table):
        if cells == header:  # exports joined end to end
            continue
        if len(cells) < width:
            if _is_blank((number, cells)):  # a blank line, unlike a row of empty cells, is no document
                continue
            tally["rows shorter than their header"] += 1
            cells = [*cells, *[None] * (width - len(cells))]
        elif 1 < width < len(cells) and any(map(_is_filled, cells[width:])):
            raise NewwordError(
                f"{name}, {unit} {number}: {len(cells)} cells under a header of {width}:"
                " put quotes round cells that hold the separator"
            )
        # A lone column needs no quotes round its commas: all of the row belongs to it.
        chosen = cells if width == 1 and texts else [cells[place] for place in texts]
        when = None if time is None else _unmerged(cells[time])
        yield number, chosen, when, None if key is None else _unmerged(cells[key])


def _header_row(rows: list[Sequence[object]], options: ReadOptions) -> int:
    """A title above the header may be a column's name too, but it is narrower."""
    fits = [(count_names(cells, options), _width(cells)) for cells in rows]
    return fits.index(max(fits))


def _width(cells: Sequence[object]) -> int:
    """The filled cells, but for a row's number, to which pandas gives no heading."""
    is_numbered = bool(cells) and str(cells[0]).removesuffix(".0").isdecimal()
    return sum(map(_is_filled, cells)) - is_numbered


def _unmerged(cell: object) -> object:
    return cell.value if isinstance(cell, Merged) else cell


def _is_blank(row: NumberedCells) -> bool:
    return not any(map(_is_filled, row[1]))


def _is_filled(cell: object) -> bool:
    return cell is not None and bool(str(cell).strip())
