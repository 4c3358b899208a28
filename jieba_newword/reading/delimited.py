"""Text with separators to rows of cells, for tables and for labels."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from ..errors import NewwordError

EXCEL_HINT = re.compile(r'"?sep=([^\w"\n\0])"?\n', re.IGNORECASE)
SAMPLE_LINES = 100
LONGEST_CELL = 2**31 - 1
"""The csv module's own limit is 128 kB."""

Evidence = Callable[[list[list[str]]], int]
"""How much of what the caller expects is in the first rows."""


def sniff_separator(head: str, separators: str, evidence: Evidence) -> str:
    """The right separator reveals most evidence, then splits most rows alike. A tie goes to the earlier one."""
    if hint := EXCEL_HINT.match(head):
        return hint[1]
    csv.field_size_limit(LONGEST_CELL)
    lines = head.replace("\0", "").split("\n", SAMPLE_LINES)[:SAMPLE_LINES]

    def fit(separator: str) -> tuple[int, int]:
        rows = [row for row in csv.reader(lines, delimiter=separator, skipinitialspace=True) if row]
        widths = Counter(map(len, rows))
        alike = max((count for width, count in widths.items() if width > 1), default=0)
        return evidence(rows), alike if 2 * alike >= len(rows) else 0

    return max(separators, key=fit)


def split_rows(
    lines: Iterable[str], separator: str, quotes: bool, name: str, remedy: str
) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells. `remedy` ends the message about a quote that never closes."""
    line = ""

    def remembered() -> Iterator[str]:
        nonlocal line
        for number, line in enumerate(lines):
            yield "\n" if number == 0 and EXCEL_HINT.match(line) else line
        line = ""

    csv.field_size_limit(LONGEST_CELL)
    quote = '"' if quotes else None
    reader = csv.reader(remembered(), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if reader.line_num > number or not line:
                raise NewwordError(
                    f"{name}, line {number}: a quote opens a cell and does not close it: {remedy}"
                ) from None
            cells = line.rstrip("\n").split(separator)  # a cell that merely starts with a quotation
        yield number, [] if len(cells) == 1 and line.isspace() else cells  # a blank line is no empty cell
