"""Excel workbooks: every visible sheet."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from jieba_newword import Document, MissingColumnError, NewwordError, Reader, Record, hookimpl

MAX_BYTES = 2_000_000_000
MAX_RATIO, FREE_BYTES = 200, 32_000_000
MAX_CELLS = 100_000_000
DIMENSION = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')


def read(document: Document) -> Iterator[Record]:
    try:
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise NewwordError(
            f'{document.name} is a workbook, which needs the extra "xlsx": pip install ".[xlsx]"'
        ) from None

    with document.file() as file:
        _check_size(file, document.name)
        file.seek(0)
        missing, read_any = [], False
        try:
            workbook = CalamineWorkbook.from_filelike(file)
            for about in workbook.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible:
                    document.tally["hidden sheets skipped"] += 1
                    continue
                sheet = workbook.get_sheet_by_name(about.name)
                if sheet.start is None:
                    continue
                table = replace(document, name=f"{document.name}, sheet {about.name}")
                try:
                    yield from table.table(enumerate(sheet.iter_rows(), 1), "row")
                    read_any = True
                except MissingColumnError as error:  # notes and summaries often have a sheet of their own
                    missing.append(error)
        except CalamineError as error:
            raise NewwordError(f"cannot read {document.name} ({error}): save it again as .xlsx or .csv") from None
    if missing and not read_any:
        raise missing[0]
    if missing:
        document.tally["sheets without the chosen columns skipped"] += len(missing)


def _check_size(file: IO[bytes], name: str) -> None:
    """calamine holds a sheet as a full grid, so one stray cell in the far corner would exhaust memory."""
    if not zipfile.is_zipfile(file):
        return
    with zipfile.ZipFile(file) as archive:
        packed = sum(member.compress_size for member in archive.infolist())
        expanded = sum(member.file_size for member in archive.infolist())
        if expanded > min(MAX_BYTES, max(FREE_BYTES, MAX_RATIO * packed)):
            raise NewwordError(f"{name} expands to {expanded // 10**6:,} MB, too much for a workbook: save it as .csv")
        for member in archive.namelist():
            if member.startswith("xl/worksheets/"):
                with archive.open(member) as sheet:
                    corner = DIMENSION.search(sheet.read(4096))
                if corner and _column_number(corner[1]) * int(corner[2]) > MAX_CELLS:
                    raise NewwordError(
                        f"{name} has a sheet of over {MAX_CELLS:,} cells, reaching {(corner[1] + corner[2]).decode()}:"
                        " delete the stray cells, or save it as .csv"
                    )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * int(26**place) for place, letter in enumerate(reversed(letters)))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("xlsx", "Excel workbooks (needs the xlsx extra)", read, extensions=(".xlsx", ".xlsm", ".xls"))
