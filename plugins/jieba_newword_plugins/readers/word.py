"""Word documents: paragraphs, tables, text boxes and notes."""

from collections.abc import Iterator
from typing import IO

from jieba_newword import Document, NewwordError, Reader, Record, UnsuitableError, hookimpl

BODY = "word/document.xml"
NOTES = ("word/footnotes.xml", "word/endnotes.xml")
BREAKS = ("{*}p", "{*}br", "{*}cr", "{*}tab")
COPIES = ("{*}Fallback", "{*}moveFrom", "{*}rt")
"""A text box for older versions, text that has been moved away, and the pinyin above characters."""


def read(document: Document) -> Iterator[Record]:
    return document.prose(_parts(document))


def _parts(document: Document) -> Iterator[str]:
    with document.package() as package:
        members = package.namelist()
        if BODY not in members:
            raise UnsuitableError(f"{document.name} has no Word text: save it again as .docx")
        for member in (BODY, *(notes for notes in NOTES if notes in members)):
            with package.open(member) as part:
                yield _text(part, document.name)


def _text(part: IO[bytes], name: str) -> str:
    from lxml import etree

    try:
        tree = etree.parse(part)
    except etree.XMLSyntaxError as error:
        raise NewwordError(f"cannot read {name}: it is damaged ({error.msg}): save it again") from None
    etree.strip_elements(tree, *COPIES)
    steps = etree.iterwalk(tree, ("start", "end"), tag=("{*}t", *BREAKS))
    text = "".join(_spelled(event, element.tag, element.text) for event, element in steps)
    return "\n".join(filter(None, text.splitlines()))


def _spelled(event: str, tag: str, text: str | None) -> str:
    """Word cuts text into runs wherever it likes, so only the other elements part it."""
    if not tag.endswith("}t"):
        return "\n"
    return text if text and event == "end" else ""


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("word", "Word documents", read, extensions=(".docx", ".docm"))
