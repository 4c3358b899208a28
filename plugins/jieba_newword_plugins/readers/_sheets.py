"""The sheets of a workbook, or the tables of a page that is named as one, as records."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from jieba_newword import Document, Merged, MissingColumnError, Record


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
        rows = _filled_down(sheet) if sheet.merges else sheet.rows
        try:
            yield from named.table(enumerate(rows, 1), "row")
            read_any = True
        except MissingColumnError as error:  # notes and summaries often have a sheet of their own
            missing.append(error)
    if missing and not read_any:
        raise missing[0]
    if missing:
        document.tally["sheets without the chosen columns skipped"] += len(missing)


def _filled_down(sheet: Sheet) -> Iterator[list[object]]:
    starting = defaultdict(list)
    for merge in sheet.merges:
        starting[merge.top].append(merge)
    covering: dict[Merge, Merged] = {}
    for number, cells in enumerate(sheet.rows):
        covering = {merge: cell for merge, cell in covering.items() if number <= merge.bottom}
        for merge, cell in covering.items():
            cells[merge.column] = cell
        begun = [merge for merge in starting.get(number, ()) if 0 <= merge.column < len(cells)]
        covering |= {merge: Merged(cells[merge.column]) for merge in begun}
        yield cells
