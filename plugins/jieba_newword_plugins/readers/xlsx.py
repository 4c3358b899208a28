"""Excel workbooks: every visible sheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from jieba_newword import Document, MissingColumnError, NewwordError, Reader, Record, hookimpl


def read(document: Document) -> Iterator[Record]:
    missing = []
    read_any = False
    for name, rows in _sheets(document):
        sheet = replace(document, name=f"{document.name}, sheet {name}")
        try:
            yield from sheet.table(enumerate(rows, 1), "row")
            read_any = True
        except MissingColumnError as error:  # notes and summaries often have a sheet of their own
            missing.append(error)
    if missing and not read_any:
        raise missing[0]
    if missing:
        document.tally["sheets without the chosen columns skipped"] += len(missing)


def _sheets(document: Document) -> Iterator[tuple[str, Iterable[Sequence[object]]]]:
    try:
        from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum
    except ImportError:
        # Workbooks in a folder are as good as named, so they stop the run too.
        raise NewwordError(str(document.missing_extra("xlsx"))) from None

    with document.file() as file:
        document.check_package(file)
        try:
            workbook = CalamineWorkbook.from_filelike(file)
            for about in workbook.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible:
                    document.tally["hidden sheets skipped"] += 1
                    continue
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.start is not None:
                    yield about.name, sheet.iter_rows()
        except PasswordError:
            raise document.encrypted() from None
        except CalamineError as error:
            # calamine holds a sheet as a full grid, so it refuses one with a filled cell in the far corner.
            too_wide = "Cell limit" in str(error)
            remedy = "delete the stray cells far from the table" if too_wide else "save it again as .xlsx"
            raise NewwordError(f"cannot read {document.name} ({error}): {remedy}, or use .csv") from None


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("xlsx", "Excel workbooks (needs the xlsx extra)", read, extensions=(".xlsx", ".xlsm", ".xls"))
