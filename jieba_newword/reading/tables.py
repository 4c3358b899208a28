"""Rows of cells to records: find the header, and pick the chosen columns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ..errors import NewwordError
from .cells import fold, make_record, missing_column
from .records import ReadOptions, Record

HEADER_ROWS = 50
Row = tuple[int, Sequence[object]]


def count_names(cells: Sequence[object], options: ReadOptions) -> int:
    """How many of the chosen columns a row names."""
    return len({fold(name) for name in options.names} & set(_names(cells)))


def table_records(
    rows: Iterable[Row], name: str, unit: str, options: ReadOptions, tally: Counter[str]
) -> Iterator[Record]:
    """The records of numbered rows. Messages call a row by `unit`."""
    rows = (row for row in rows if _filled(row[1]))
    # With no column to look for, nothing tells a header from data, so every row is read.
    header: Sequence[object] = ()
    if options.names and (top := list(islice(rows, HEADER_ROWS))):
        # A title may lie above the header, and may even be a column's name, but it is narrower.
        at = max(range(len(top)), key=lambda i: (count_names(top[i][1], options), _filled(top[i][1])))
        header, rows = top[at][1], chain(top[at + 1 :], rows)
    picked = [_index(header, column, name) for column in options.columns if header]
    time = _index(header, options.time_column, name) if options.time_column and header else None
    if len(header) == 1:
        picked = []  # a lone column needs no quotes round its commas: all of the row belongs to it
    for number, cells in rows:
        if cells == header:  # exports joined end to end
            continue
        if 1 < len(header) < len(cells) and _filled(cells[len(header) :]):
            raise NewwordError(
                f"{name}, {unit} {number}: {len(cells)} cells under a header of {len(header)}:"
                " put quotes round cells that hold the separator"
            )
        if len(cells) < len(header):
            tally["rows shorter than their header"] += 1
            cells = [*cells, *[None] * (len(header) - len(cells))]
        texts = [cells[i] for i in picked] or [cell for i, cell in enumerate(cells) if i != time]
        try:
            record = make_record(texts, None if time is None else cells[time], options, tally)
        except NewwordError as error:
            raise NewwordError(f"{name}, {unit} {number}: {error}") from None
        if record:
            yield record


def _filled(cells: Sequence[object]) -> int:
    return sum(cell is not None and bool(str(cell).strip()) for cell in cells)


def _names(cells: Sequence[object]) -> list[str]:
    return [fold(str(cell)[:500]) for cell in cells]


def _index(header: Sequence[object], column: str, name: str) -> int:
    found = [i for i, cell in enumerate(header) if cell == column]
    found = found or [i for i, cell in enumerate(_names(header)) if cell == fold(column)]
    if not found:
        raise missing_column(name, column, map(str, header))
    if len(found) > 1:
        raise NewwordError(f"{name} has {len(found)} columns named {column!r}: rename all but one")
    return found[0]
