"""Word documents: paragraphs, tables, text boxes and notes."""

import re
from collections.abc import Iterator
from typing import IO, Any

from jieba_newword import Document, NewwordError, Reader, Record, UnsuitableError, hookimpl

from ._word_imports import Imports

BODY = re.compile(r"word/document\d*\.xml")
NOTES = ("word/footnotes.xml", "word/endnotes.xml")
TEXTS = ("{*}t", "{*}instrText", "{*}noBreakHyphen", "{*}altChunk")
BREAKS = ("{*}p", "{*}txbxContent", "{*}br", "{*}cr", "{*}tab")
UNSEEN = ("{*}Fallback", "{*}moveFrom", "{*}del", "{*}rt")
"""A text box for older versions, text that has been moved away or deleted, and the pinyin above characters."""
OFF = ("0", "false", "off")
FIELD_EDGE = "\0"
PHONETIC_GUIDE = re.compile(r"\\o\\a\w\(\\s\\up ?\d+\([^()]*\)[,;]([^()]+)\)")
"""The field in which older versions keep a character with its pinyin."""


def read(document: Document) -> Iterator[Record]:
    return document.prose(_parts(document))


def _parts(document: Document) -> Iterator[str]:
    with document.package() as package:
        members = package.namelist()
        body = next(filter(BODY.fullmatch, members), None)
        if not body:
            raise UnsuitableError(f"{document.name} has no Word text: save it again as .docx")
        for member in (body, *(notes for notes in NOTES if notes in members)):
            try:
                with package.open(member) as part:
                    yield _text(part, Imports(document, package, member))
            except (KeyError, SyntaxError) as error:  # lxml's errors are SyntaxErrors
                reason = error.args[0]
                raise NewwordError(f"cannot read {document.name}: it is damaged ({reason}): save it again") from None


def _text(part: IO[bytes], imports: Imports) -> str:
    from lxml import etree

    tree = etree.parse(part)
    _mark_unseen(tree)
    etree.strip_elements(tree, *UNSEEN)
    steps = etree.iterwalk(tree, ("start", "end"), tag=(*TEXTS, *BREAKS))
    text = "".join(_spelled(event, element, imports) for event, element in steps)
    pieces = text.replace(2 * FIELD_EDGE, "").split(FIELD_EDGE)
    pieces[1::2] = ["".join(PHONETIC_GUIDE.findall(instructions)) for instructions in pieces[1::2]]
    return "\n".join(filter(None, "".join(pieces).splitlines()))


def _mark_unseen(tree: Any) -> None:
    """A hidden run is as good as deleted. A paragraph whose mark is deleted runs on, so it is no paragraph."""
    marks = tree.iterfind(".//{*}r/{*}rPr/{*}vanish")
    for run in [mark.getparent().getparent() for mark in marks if set(mark.values()).isdisjoint(OFF)]:
        run.tag = "del"
    for paragraph in tree.findall(".//{*}p/{*}pPr/{*}rPr/{*}del/../../.."):
        paragraph.tag = "joined"


def _spelled(event: str, element: Any, imports: Imports) -> str:
    """Word cuts text into runs wherever it likes, so only the other elements part it."""
    tag: str = element.tag
    text: str | None = element.text
    if tag.endswith("}instrText"):
        return FIELD_EDGE + (text or "") + FIELD_EDGE if event == "end" else ""
    if tag.endswith("}noBreakHyphen"):
        return "-" if event == "end" else ""
    if tag.endswith("}t"):
        return text if text and event == "end" else ""
    if tag.endswith("}altChunk") and event == "start":
        return imports.text(element).replace(FIELD_EDGE, "")
    return "" if event == "start" and tag.endswith("}p") else "\n"


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("word", "Word documents", read, extensions=(".docx", ".docm"))
