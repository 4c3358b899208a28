"""Tables with every computed column: TSV, and CSV that Excel opens rightly."""

import csv
import re
from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Array, Result, Sink, hookimpl

BLOCK_ROWS = 10_000
FORMULA = re.compile(r"^(?=\s*[=+\-@])")
LINE_OR_CELL_END = re.compile(r"[\t\r\n]")


def _cells(column: Array) -> list[str]:
    values = column.tolist()
    if column.dtype.kind == "f":
        return [f"{value:.6g}" if value == value else "" for value in values]
    if column.dtype.kind in "biu":
        return list(map(str, (column.view("u1") if column.dtype.kind == "b" else column).tolist()))
    return [value if type(value) is str and value.isalnum() else _text(value) for value in values]


def _text(value: object) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula."""
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else "" if value is None else str(value)
    return FORMULA.sub("'", LINE_OR_CELL_END.sub(" ", text))


def _write(result: Result, stream: TextIO, delimiter: str, line_end: str) -> None:
    writer = csv.writer(stream, delimiter=delimiter, lineterminator=line_end)
    writer.writerow(result.columns)
    for start in range(0, len(result), BLOCK_ROWS):
        columns = [_cells(column[start : start + BLOCK_ROWS]) for column in result.columns.values()]
        writer.writerows(zip(*columns, strict=True))


def write_tsv(result: Result, stream: TextIO) -> None:
    _write(result, stream, "\t", "\n")


def write_csv(result: Result, stream: TextIO) -> None:
    stream.write("\ufeff")  # without it Excel reads the system's code page
    _write(result, stream, ",", "\r\n")


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("tsv", "a table of all computed columns", write_tsv, extensions=(".tsv",))
    yield Sink("csv", "the same table, for Excel", write_csv, extensions=(".csv",))
