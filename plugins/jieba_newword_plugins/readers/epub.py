"""EPUB books: the chapters, in reading order."""

import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from jieba_newword import Document, NewwordError, Reader, Record, hookimpl

CONTAINER = "META-INF/container.xml"
ENCRYPTION = "META-INF/encryption.xml"


def read(document: Document) -> Iterator[Record]:
    return document.prose(_chapters(document))


def _chapters(document: Document) -> Iterator[str]:
    options = replace(document.options, encoding=None)  # --encoding is meant for the files beside the book
    with document.package() as book:
        try:
            chapters = _reading_order(book)
            if _encrypted_members(book) & set(chapters):  # fonts alone are often scrambled
                raise document.encrypted()
            for chapter in chapters:
                with book.open(chapter) as stream:
                    page = replace(document, name=f"{document.name}/{chapter}", stream=stream, options=options)
                    yield from (record.text for record in page.read_as("html"))
        except (KeyError, IndexError, SyntaxError) as error:  # lxml's errors are SyntaxErrors
            raise NewwordError(f"cannot read {document.name}: it is damaged ({error}): get a whole copy") from None


def _reading_order(book: zipfile.ZipFile) -> list[str]:
    index = _elements(book, CONTAINER, "rootfile")[0].attrib["full-path"]
    links = {item.get("id"): item.attrib["href"] for item in _elements(book, index, "item")}
    order = dict.fromkeys(links[entry.get("idref")] for entry in _elements(book, index, "itemref"))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(index), unquote(link))) for link in order]


def _encrypted_members(book: zipfile.ZipFile) -> set[str]:
    if ENCRYPTION not in book.namelist():
        return set()
    return {unquote(entry.attrib["URI"]) for entry in _elements(book, ENCRYPTION, "CipherReference")}


def _elements(book: zipfile.ZipFile, member: str, tag: str) -> list[Any]:
    from lxml import etree

    return list(etree.fromstring(book.read(member)).iter(f"{{*}}{tag}"))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("epub", "EPUB books", read, extensions=(".epub",))
