"""Running headers and footers, in text whose pages end with a form feed, as that of pdftotext and OCR does."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from jieba_newword import RECORD_END, Cleaner, hookimpl

from ._text import note

PAGE_END = "\f"
PAGE_NUMBER = re.compile(r"[\d\s]+")
FEWEST_PAGES, REACH = 3, 4
"""A running line is on so many of the pages within reach. Odd and even pages, and chapters, may each have their own."""
MOST_LINES = 4
"""At each edge. A PDF may draw both the header and the footer after the body."""


def running_lines(pages: Sequence[Sequence[str]]) -> list[tuple[int, int]]:
    """The page and the row of each line that opens or closes several pages, and differs only in its numbers."""
    bodies = [[row for row, line in enumerate(lines) if line.strip()] for lines in pages]
    running = []
    for edge in (0,) * MOST_LINES + (-1,) * MOST_LINES:
        bordered = [page for page, rows in enumerate(bodies) if len(rows) > 1]
        shapes = [PAGE_NUMBER.sub("", pages[page][bodies[page][edge]]) for page in bordered]
        for place, page in enumerate(bordered):
            nearby = shapes[max(place - REACH, 0) : place + REACH + 1]
            if nearby.count(shapes[place]) >= FEWEST_PAGES:
                running.append((page, bodies[page].pop(edge)))
    return running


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
