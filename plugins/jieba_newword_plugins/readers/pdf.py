"""PDF files that have a layer of text."""

import threading
from collections.abc import Iterator

from jieba_newword import Document, NewwordError, Reader, Record, UnsuitableError, hookimpl

from ..cleaners.pages import running_lines
from ._pdf_pages import Page, read_page

ONE_AT_A_TIME = threading.Lock()
"""PDFium crashes if two threads use it, even on different files."""


def read(document: Document) -> Iterator[Record]:
    return document.prose(_text(document))


def _text(document: Document) -> Iterator[str]:
    pages = _pages(document)
    _check_readable(pages, document.name)
    texts = list(_without_repeated_stamps(pages))
    for page, text in zip(pages, texts, strict=True):
        if page.garbled:
            document.tally["PDF pages skipped whose fonts do not name their characters (they need OCR)"] += 1
        elif not text:
            document.tally["PDF pages without text (scanned or blank)"] += 1
    bodies = [text.splitlines() for text in texts if text]
    running = set(running_lines(bodies))
    if running:
        document.tally["PDF headers and footers removed"] += len(running)
    kept = (line for page, body in enumerate(bodies) for row, line in enumerate(body) if (page, row) not in running)
    yield "\n".join(kept)  # one text, as a sentence may run on to the next page


def _check_readable(pages: list[Page], name: str) -> None:
    """Pictures that differ in their few words are rather slides than scans, and a single one a poster."""
    stamps = [page.stamp for page in pages if page.text]
    if len(stamps) == 1 or len(set(stamps)) > 1 or not all(stamps):
        return
    if any(page.garbled for page in pages):
        raise UnsuitableError(
            f"{name} has fonts that do not name their characters: run it through OCR first",
            "PDFs skipped whose fonts do not name their characters (they need OCR)",
        )
    raise UnsuitableError(
        f"{name} has no text, only scanned pictures: run it through OCR first", "scanned PDFs skipped"
    )


def _without_repeated_stamps(pages: list[Page]) -> Iterator[str]:
    """The first copy stays, as it may be a slide's title."""
    seen = set()
    for page in pages:
        yield "" if page.stamp in seen else page.text
        if page.stamp:
            seen.add(page.stamp)


def _pages(document: Document) -> list[Page]:
    try:
        import pypdfium2
    except ImportError:
        raise document.missing_extra("pdf") from None

    with document.file() as file, ONE_AT_A_TIME:
        try:
            with pypdfium2.PdfDocument(file.read()) as pdf:
                return [read_page(page) for page in pdf]
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise document.encrypted() from None
            raise NewwordError(f"cannot read {document.name}: it is damaged or no PDF: get a whole copy") from None


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("pdf", "PDF files with text (needs the pdf extra)", read, extensions=(".pdf",))
