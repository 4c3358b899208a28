"""The tables of a page, laid out as a spreadsheet shows them. Web systems export such a page as .xls."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ._sheets import Merge, Sheet
from .html import page_text

WIDEST_CELL = 100
"""In columns."""


class Cell(NamedTuple):
    text: str
    is_heading: bool
    width: int
    height: int


def page_tables(page: str) -> list[Sheet]:
    from lxml import etree

    root = etree.fromstring(page.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    if root is None:
        return []
    tables = []
    for table in reversed(list(root.iter("table"))):
        tables.append([list(map(_cell, row.iter("td", "th"))) for row in table.iter("tr")])
        table.clear(keep_tail=True)  # so that the cell which holds it does not have its text too
    joined = _joined(rows for rows in reversed(tables) if any(rows))
    return [_laid_out(rows, f"table {number}") for number, rows in enumerate(joined, 1)]


def _cell(element: Any) -> Cell:
    from lxml import etree

    text = page_text([etree.tostring(element, encoding=str, with_tail=False)]) if len(element) else element.text
    return Cell(text or "", element.tag == "th", min(_span(element, "colspan"), WIDEST_CELL), _span(element, "rowspan"))


def _joined(tables: Iterable[list[list[Cell]]]) -> list[list[list[Cell]]]:
    """A grid may have its headings in one table and its rows in the next, or a table for each page."""
    joined: list[list[list[Cell]]] = []
    for rows in tables:
        has_headings = any(cell.is_heading for cell in rows[0])
        if joined and not has_headings and _width(rows) == _width(joined[-1]):
            joined[-1] += rows
        else:
            joined.append(rows)
    return joined


def _width(rows: list[list[Cell]]) -> int:
    return sum(cell.width for cell in rows[0])


def _laid_out(table: list[list[Cell]], name: str) -> Sheet:
    rows: list[list[object]] = []
    merges = []
    covered_until: dict[int, int] = {}
    for top, row in enumerate(table):
        cells: list[object] = []
        for cell in row:
            while covered_until.get(len(cells), -1) >= top:
                cells.append("")
            if cell.height > 1:
                merges.append(Merge(len(cells), top, top + cell.height - 1))
                covered_until |= dict.fromkeys(range(len(cells), len(cells) + cell.width), merges[-1].bottom)
            cells += [cell.text, *[""] * (cell.width - 1)]
        reach = max((column + 1 for column, bottom in covered_until.items() if bottom >= top), default=0)
        rows.append(cells + [""] * (reach - len(cells)))
    return Sheet(name, rows, merges)


def _span(cell: Any, attribute: str) -> int:
    given = cell.get(attribute, "").strip()[:9]
    return max(int(given), 1) if given.isdecimal() else 1
