"""Markdown, without the marks that can stand within a word. In other text, stars mask a name, as in 张**."""

import re
from collections.abc import Iterator

from jieba_newword import Document, Reader, Record, hookimpl

EMPHASIS = re.compile(r"\*\*(?!\s)([^*\n]+)(?<!\s)\*\*")
LINK = re.compile(r"\[(?<!!\[)([^\[\]\n]+)\]\([^()\n]*\)")
"""Not a picture, whose caption is no part of the sentence."""


def read(document: Document) -> Iterator[Record]:
    for record in document.read_as("text"):
        yield record._replace(text=LINK.sub(r"\1", EMPHASIS.sub(r"\1", record.text)))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("markdown", "Markdown, without its bold and links", read, extensions=(".md", ".markdown"))
