"""The tables of a page, laid out as a spreadsheet shows them. Web systems export such a page as .xls."""

from typing import Any

from ._sheets import Merge, Sheet

WIDEST_CELL = 100
"""In columns."""


def page_tables(page: str) -> list[Sheet]:
    from lxml import etree

    root = etree.fromstring(page.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    if root is None:
        return []
    for block in root.iter("br", "p", "div", "li", "table"):
        block.tail = f"\n{block.tail or ''}"
    sheets = []
    for number, table in reversed(list(enumerate(root.iter("table"), 1))):
        sheets.append(_laid_out(table, f"table {number}"))
        table.clear(keep_tail=True)  # so that the cell which holds it does not have its text too
    return sheets[::-1]


def _laid_out(table: Any, name: str) -> Sheet:
    rows: list[list[object]] = []
    merges = []
    covered_until: dict[int, int] = {}
    for top, row in enumerate(table.xpath("tr|*/tr")):
        cells: list[object] = []
        for cell in row.iterchildren("td", "th"):
            while covered_until.get(len(cells), -1) >= top:
                cells.append("")
            width = min(_span(cell, "colspan"), WIDEST_CELL)
            bottom = top + _span(cell, "rowspan") - 1
            if bottom > top:
                merges.append(Merge(len(cells), top, bottom))
                covered_until |= dict.fromkeys(range(len(cells), len(cells) + width), bottom)
            cells += ["".join(cell.itertext()), *[""] * (width - 1)]
        reach = max((column + 1 for column, bottom in covered_until.items() if bottom >= top), default=0)
        rows.append(cells + [""] * (reach - len(cells)))
    return Sheet(name, rows, merges)


def _span(cell: Any, attribute: str) -> int:
    given = cell.get(attribute, "").strip()[:9]
    return max(int(given), 1) if given.isdecimal() else 1
