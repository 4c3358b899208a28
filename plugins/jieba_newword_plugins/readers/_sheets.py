"""The sheets of a workbook, or the tables of a page that is named as one, as records."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from jieba_newword import Document, MissingColumnError, Record


class Merge(NamedTuple):
    """A cell that covers several rows. They and the columns count from 0, among the sheet's `rows`."""

    column: int
    top: int
    bottom: int


class Sheet(NamedTuple):
    name: str
    rows: Iterable[list[Any]]
    merges: Sequence[Merge]


def sheet_records(sheets: Iterable[Sheet], document: Document) -> Iterator[Record]:
    missing = []
    read_any = False
    for sheet in sheets:
        named = replace(document, name=f"{document.name}, {sheet.name}")
        rows = _filled_down(sheet, document) if sheet.merges else sheet.rows
        try:
            yield from named.table(enumerate(rows, 1), "row")
            read_any = True
        except MissingColumnError as error:  # notes and summaries often have a sheet of their own
            missing.append(error)
    if missing and not read_any:
        raise missing[0]
    if missing:
        document.tally["sheets without the chosen columns skipped"] += len(missing)


def _filled_down(sheet: Sheet, document: Document) -> Iterator[list[object]]:
    """A merged date or key stands in each of its rows. A merged text was written once, and a heading is neither."""
    without_texts = replace(document, options=replace(document.options, columns=()))
    starting = defaultdict(list)
    for merge in sheet.merges:
        starting[merge.top].append(merge)
    columns: set[int] = set()
    shared: dict[Merge, object] = {}
    for number, cells in enumerate(sheet.rows):
        shared = {merge: value for merge, value in shared.items() if number <= merge.bottom}
        for merge, value in shared.items():
            cells[merge.column] = value
        shared |= {merge: cells[merge.column] for merge in starting.get(number, ()) if merge.column in columns}
        if len(columns) < len(without_texts.options.names):
            columns.update(place for place, cell in enumerate(cells) if without_texts.count_names([cell]))
        yield cells
