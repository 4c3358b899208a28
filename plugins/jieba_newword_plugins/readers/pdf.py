"""PDF files that have a layer of text."""

import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from jieba_newword import Document, NewwordError, Reader, Record, UnsuitableError, hookimpl

from ..cleaners.pages import running_lines

ONE_AT_A_TIME = threading.Lock()
"""PDFium crashes if two threads use it, even on different files."""
HYPHEN_MARK = "\ufffe"
"""What PDFium gives for a hyphen at the end of a line."""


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
    bodies = [page.replace(HYPHEN_MARK, "").splitlines() for page in pages]  # empty pages have numbers too
    running = set(running_lines(bodies))
    if running:
        document.tally["PDF headers and footers removed"] += len(running)
    kept = (line for page, body in enumerate(bodies) for row, line in enumerate(body) if (page, row) not in running)
    yield "\n".join(kept)  # one text, as a sentence may run on to the next page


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
