"""PDF files that have a layer of text."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from jieba_newword import Document, NewwordError, Reader, Record, UnsuitableError, hookimpl

ONE_AT_A_TIME = threading.Lock()
"""PDFium crashes if two threads use it, even on different files."""
HYPHEN_MARK = "\ufffe"
"""What PDFium gives for a hyphen at the end of a line."""
PAGE_NUMBER = re.compile(r"[\d\s]+")
FEWEST_PAGES, PAGE_SHARE = 3, 1 / 3
"""A running header or footer is on so many pages. Odd and even pages may each have their own."""


def read(document: Document) -> Iterator[Record]:
    return document.prose(_text(document))


def _text(document: Document) -> Iterator[str]:
    pages = _pages(document)
    filled = [page for page in pages if page]
    if not filled:
        raise UnsuitableError(
            f"{document.name} has no text, only scanned pictures: run it through OCR first", "scanned PDFs skipped"
        )
    if len(filled) < len(pages):
        document.tally["PDF pages without text (scanned or blank)"] += len(pages) - len(filled)
    bodies = [page.replace(HYPHEN_MARK, "").splitlines() for page in filled]
    if removed := _remove_running_lines(bodies):
        document.tally["PDF headers and footers removed"] += removed
    yield "\n".join(line for body in bodies for line in body)  # one text, as a sentence may run on to the next page


def _remove_running_lines(pages: list[list[str]]) -> int:
    """Those that open or close many pages, and differ only in their numbers. Returns how many went."""
    removed = 0
    for edge in (0, -1):
        bordered = [lines for lines in pages if len(lines) > 1]
        shapes = [PAGE_NUMBER.sub("", lines[edge]) for lines in bordered]
        uses = Counter(shapes)
        for lines, shape in zip(bordered, shapes, strict=True):
            if uses[shape] >= max(FEWEST_PAGES, PAGE_SHARE * len(pages)):
                del lines[edge]
                removed += 1
    return removed


def _pages(document: Document) -> list[str]:
    try:
        import pypdfium2
    except ImportError:
        raise document.missing_extra("pdf") from None

    with document.file() as file, ONE_AT_A_TIME:
        try:
            with pypdfium2.PdfDocument(file.read()) as pdf:
                return [_page_text(page) for page in pdf]
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise document.encrypted() from None
            raise NewwordError(f"cannot read {document.name}: it is damaged or no PDF: get a whole copy") from None


def _page_text(page: Any) -> str:
    """Closed at once, since the garbage collector would do so outside the lock."""
    with closing(page), closing(page.get_textpage()) as text:
        return str(text.get_text_range()).strip()


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("pdf", "PDF files with text (needs the pdf extra)", read, extensions=(".pdf",))
