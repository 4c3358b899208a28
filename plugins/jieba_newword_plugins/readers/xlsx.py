"""Excel workbooks: every visible sheet."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import IO

from jieba_newword import Document, NewwordError, Reader, Record, UnsuitableError, hookimpl

from ._page_tables import page_tables
from ._sheets import Merge, Sheet, sheet_records

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How a zip starts, and the older Office files."""
TEXT_ROWS = re.compile(r'(?![<{]|\[\s*[{"]|MIME).+\n\s*\S')
"""Two lines or more, unlike an error's message, and neither markup nor JSON."""
MAX_CELLS = 100_000_000
FILLED_CELL = re.compile(rb'r="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>\s*<[^/]')
"""A cell's address, if the cell has an element within it."""
BLOCK = 1 << 20
LONGEST_TAG = 1000


def read(document: Document) -> Iterator[Record]:
    with document.file() as file:
        is_workbook = file.read(len(WORKBOOKS[0])) in WORKBOOKS
        file.seek(0)
        if is_workbook:
            yield from sheet_records(_sheets(document, file), document)
        else:
            yield from _read_export(replace(document, stream=file))


def _read_export(document: Document) -> Iterable[Record]:
    """What a web system exports as a workbook is often a page with a table, or text with tabs."""
    try:
        head = document.head.lstrip()
    except UnsuitableError:
        head = ""
    if TEXT_ROWS.match(head):
        return document.read_as("tsv")
    if head.startswith("<") and (tables := page_tables("".join(document.pieces()), document.count_names)):
        return sheet_records(tables, document)
    raise NewwordError(f"cannot read {document.name}, which holds no table: save it again as .xlsx or .csv")


def _sheets(document: Document, file: IO[bytes]) -> Iterator[Sheet]:
    try:
        import python_calamine as calamine
    except ImportError:
        # Workbooks in a folder are as good as named, so they stop the run too.
        raise NewwordError(str(document.missing_extra("xlsx"))) from None

    shares_cells = bool(document.options.time_column or document.options.id_column)
    # From 0.12 on, calamine warns unless it is told this. Python 3.10 has only older versions, which do not take it.
    choices = {"load_merged_cells": shares_cells} if hasattr(calamine, "MergedCellsNotLoaded") else {}
    document.check_package(file)
    _check_grids(file, document.name)
    file.seek(0)
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(file)
        for about in workbook.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                document.tally["hidden sheets skipped"] += 1
                continue
            sheet = workbook.get_sheet_by_name(about.name, **choices)
            if sheet.start is not None:
                ranges = shares_cells and sheet.merged_cell_ranges
                merges = [Merge(left - sheet.start[1], top, bottom) for (top, left), (bottom, _) in ranges or ()]
                yield Sheet(f"sheet {about.name}", sheet.iter_rows(), merges)
    except calamine.CalamineError as error:
        raise NewwordError(f"cannot read {document.name} ({error}): save it again as .xlsx or .csv") from None


def _check_grids(file: IO[bytes], name: str) -> None:
    """calamine holds a sheet as a full grid, so one filled cell in the far corner can abort the process."""
    if not zipfile.is_zipfile(file):
        return
    with zipfile.ZipFile(file) as archive:
        for member in archive.namelist():
            if not member.startswith("xl/worksheets/"):
                continue
            with archive.open(member) as sheet:
                column, row = _corner(sheet)
            if _column_number(column) * row > MAX_CELLS:
                raise NewwordError(
                    f"{name} has a sheet of over {MAX_CELLS:,} cells, reaching {column.decode()}{row}:"
                    " delete the stray cells, or save it as .csv"
                )


def _corner(sheet: IO[bytes]) -> tuple[bytes, int]:
    """The last column and row that hold a value. What a sheet says of its size may be missing, or count styles."""
    columns = {b"A"}
    last_row = 0
    text = b""
    while block := sheet.read(BLOCK):
        text = text[-LONGEST_TAG:] + block
        if cells := FILLED_CELL.findall(text):
            letters, numbers = zip(*cells, strict=True)
            columns.update(letters)
            last_row = max(last_row, *map(int, numbers))
    return max(columns, key=_column_number), last_row


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * int(26**place) for place, letter in enumerate(reversed(letters)))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("xlsx", "Excel workbooks (needs the xlsx extra)", read, extensions=(".xlsx", ".xlsm", ".xls"))
