"""The tables of a page, laid out as a spreadsheet shows them. Web systems export such a page as .xls."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ._sheets import Merge, Sheet
from .html import page_text, without_cdata

CELLS = ("td", "th")
WIDEST_CELL = 100
"""In columns."""
CountNames = Callable[[list[str]], int]
"""How many of the user's columns a row names."""


class Cell(NamedTuple):
    text: str
    is_heading: bool
    width: int
    height: int


def page_tables(page: str, count_names: CountNames) -> list[Sheet]:
    from lxml import etree

    root = etree.fromstring(without_cdata(page).encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    if root is None:
        return []
    if root.find(".//table//table") is not None:
        _flatten_within_data(root, count_names)
    tables = []
    for table in reversed(list(root.iter("table"))):
        tables.append([list(map(_cell, row.iter(*CELLS))) for row in _rows(table)])
        table.clear(keep_tail=True)  # so that the cell which holds it does not have its text too
    joined = _joined((rows for rows in reversed(tables) if any(rows)), count_names)
    return [_laid_out(rows, f"table {number}") for number, rows in enumerate(joined, 1)]


def _rows(element: Any) -> list[Any]:
    """A browser also takes headings that stand in no row."""
    return [row for row in element.iter("tr", "thead") if row.tag == "tr" or row.find("th") is not None]


def _flatten_within_data(root: Any, count_names: CountNames) -> None:
    """A table within a row of data is that cell's text, as editors write it. Any other lays out the page."""

    def names_columns(row: Any) -> bool:
        return row.find(".//table") is None and count_names([_cell(cell).text for cell in row.iter(*CELLS)]) > 0

    header = None
    for row in _rows(root):
        inner = list(row.iterdescendants("table"))
        if names_columns(row):
            header = row
        elif inner and header is not None and _is_under(row, header) and not any(map(names_columns, _rows(row))):
            for element in [element for table in inner for element in table.iter("table", "thead", "tr", *CELLS)]:
                element.tag = "div"


def _is_under(row: Any, header: Any) -> bool:
    """A grid that scrolls has all its rows in one wide cell, which is no row of data."""
    cells, headings = list(row.iterchildren(*CELLS)), list(header.iterchildren(*CELLS))
    if any(_span(cell, "colspan") >= max(len(headings), 2) for cell in cells):
        return False
    if _table_of(row) is _table_of(header):
        return len(cells) >= min(len(headings), 2)
    return len(cells) == len(headings) > 1


def _table_of(row: Any) -> Any:
    return next(row.iterancestors("table"), None)


def _cell(element: Any) -> Cell:
    from lxml import etree

    text = page_text(etree.tostring(element, encoding=str, with_tail=False)) if len(element) else element.text
    return Cell(text or "", element.tag == "th", min(_span(element, "colspan"), WIDEST_CELL), _span(element, "rowspan"))


def _joined(tables: Iterable[list[list[Cell]]], count_names: CountNames) -> list[list[list[Cell]]]:
    """A grid may have its headings in one table and its rows in the next, or a table for each page."""
    joined: list[list[list[Cell]]] = []
    for rows in tables:
        if joined and _continues(rows, joined[-1]) and not count_names([cell.text for cell in rows[0]]):
            joined[-1] += rows
        else:
            joined.append(rows)
    return joined


def _continues(rows: list[list[Cell]], earlier: list[list[Cell]]) -> bool:
    """Rows of data may open with a heading cell, but then they all do."""
    first, last = ([cell.is_heading for cell in row if cell.text.strip()] for row in (rows[0], earlier[-1]))
    like_data = not all(first) and (len(earlier) == 1 or first == last)
    return _width(rows) == _width(earlier) and (like_data or not any(first))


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
