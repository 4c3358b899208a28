"""Running headers and footers, in text whose pages end with a form feed, as that of pdftotext and OCR does."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from jieba_newword import RECORD_END, Cleaner, hookimpl

from ._text import note

PAGE_END = "\f"
NUMERALS = "〇零一二三四五六七八九十百千"
COUNTER = re.compile(rf"[\d\s]|[{NUMERALS}]{{1,9}}(?=\s*[页頁])|\b[{NUMERALS}]{{1,9}}\b")
"""Within other words, as in 星期三, a Chinese numeral counts no pages."""
PAGE_NUMBER = re.compile(rf"[\d{NUMERALS}\s/\-—·第共页頁,，]+")
PAGE_WORD = re.compile("[页頁]")
FEWEST_PAGES, REACH = 3, 4
"""A running line is on so many of the pages within reach. Odd and even pages, and chapters, may each have their own."""
MOST_LINES = 4
"""At each edge. A PDF may draw both the header and the footer after the body."""


def running_lines(pages: Sequence[Sequence[str]]) -> list[tuple[int, int]]:
    """The page and the row of each line that opens or closes several pages.

    The first copy is not among them, unless it is a page number: a slide's title and a form's rows recur too.
    """
    bodies = [[row for row, line in enumerate(lines) if line.strip()] for lines in pages]
    peeled: list[set[str]] = [set() for _ in pages]
    running = []
    for edge, depth in product((0, -1), range(MOST_LINES)):
        bordered = [page for page, rows in enumerate(bodies) if len(rows) > 1]
        shapes = [_shape(pages[page][bodies[page][edge]], outermost=depth == 0) for page in bordered]
        for place, is_first in _recurring(shapes):
            page = bordered[place]
            rows = bodies[page]
            row = rows.pop(edge)
            peeled[page].add(pages[page][row])
            if not (shapes[place] and is_first):
                running.append((page, row))
            while rows and pages[page][rows[edge]] in peeled[page]:  # a tiled watermark
                running.append((page, rows.pop(edge)))
    return running


def _recurring(shapes: Sequence[str]) -> Iterator[tuple[int, bool]]:
    """The places of those that enough pages within reach share, and whether each is the first of them."""
    for place, shape in enumerate(shapes):
        start = max(place - REACH, 0)
        if shapes[start : place + REACH + 1].count(shape) >= FEWEST_PAGES:
            yield place, shape not in shapes[start:place]


def _shape(line: str, outermost: bool) -> str:
    """What is the same on every page. Further in, lines that differ in their numbers are rather a form's."""
    if PAGE_NUMBER.fullmatch(line):
        return ""
    return COUNTER.sub("", line) if outermost or PAGE_WORD.search(line) else line


def clean(text: str, tally: Counter[str]) -> str:
    if PAGE_END not in text:
        return text
    return RECORD_END.join(_clean_record(record, tally) for record in text.split(RECORD_END))


def _clean_record(text: str, tally: Counter[str]) -> str:
    if text.count(PAGE_END) < FEWEST_PAGES - 1:
        return text
    pages = [page.split("\n") for page in text.split(PAGE_END)]
    running = running_lines(pages)
    for page, row in running:
        pages[page][row] = ""
    note(tally, "page headers and footers removed", len(running))
    return PAGE_END.join(map("\n".join, pages))


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    summary = "removes the running headers and footers of pages that end with a form feed"
    yield Cleaner("pages", summary, clean, order=15, batched=True)
