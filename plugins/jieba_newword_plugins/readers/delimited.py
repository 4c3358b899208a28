"""CSV and TSV, with whichever separator the file really uses."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from jieba_newword import Document, NewwordError, Option, Reader, Record, hookimpl

EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
SAMPLE_LINES = 100


def read(document: Document, kind: str, separators: str, quotes: bool) -> Iterator[Record]:
    csv.field_size_limit(2**31 - 1)  # the default refuses cells over 128 kB
    hint = EXCEL_HINT.match(document.head)
    separator = hint[1] if hint else max(separators, key=partial(_fit, document))
    rows = _rows(document, kind, separator, quotes)
    if hint:
        next(rows)
    return document.table(rows)


def _fit(document: Document, separator: str) -> tuple[int, int]:
    """The right separator reveals the chosen columns, and splits most rows into equally many cells."""
    lines = document.head.replace("\0", "").split("\n")[:SAMPLE_LINES]
    rows = [row for row in csv.reader(lines, delimiter=separator, skipinitialspace=True) if row]
    widths = Counter(map(len, rows))
    alike = max((count for width, count in widths.items() if width > 1), default=0)
    return max(map(document.count_names, rows), default=0), alike if 2 * alike >= len(rows) else 0


def _rows(document: Document, kind: str, separator: str, quotes: bool) -> Iterator[tuple[int, list[str]]]:
    line = ""

    def lines() -> Iterator[str]:
        nonlocal line
        for line in document.lines():  # noqa: UP028
            yield line
        line = ""

    quote = '"' if quotes else None
    reader = csv.reader(lines(), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if reader.line_num > number or not line:
                raise NewwordError(
                    f"{document.name}, line {number}: a quote opens a cell and does not close it:"
                    f" if quotes are plain text in this file, add --option {kind}.quotes=false"
                ) from None
            cells = line.rstrip("\n").split(separator)  # a cell that merely starts with a quotation
        yield number, cells


@hookimpl
def newword_readers() -> Iterator[Reader]:
    options = (Option("quotes", True, "a cell in double quotes may hold separators and line ends"),)
    for kind, summary, separators, extensions in (
        ("csv", "comma-separated values", ",\t;|", (".csv",)),
        ("tsv", "tab-separated values", "\t,;|", (".tsv", ".tab")),
    ):
        function = partial(read, kind=kind, separators=separators)
        yield Reader(kind, summary, function, options=options, extensions=extensions)
