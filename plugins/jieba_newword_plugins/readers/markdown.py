"""Markdown, without the marks that can stand within a word. In other text, stars mask a name, as in 张**."""

import re
from collections.abc import Iterator

from jieba_newword import Document, Reader, Record, hookimpl

BOLD = re.compile(r"\*\*(?<!\*\*\*)(?![\s、，。；：！？）])([^*\n]+)(?<!\s)\*\*")
LINK = re.compile(r"\[(?<!!\[)([^\[\]\n]+)\]\((?=[^()\n]*[./#])(?:[^()\n]|\([^()\n]*\))*\)(?=(?P<next>\[)?)")
"""Its target looks like an address. It is no picture, whose caption is no part of the sentence."""


def _link_text(link: re.Match[str]) -> str:
    """Links side by side are a menu."""
    return f"{link[1]}\t" if link["next"] else link[1]


def read(document: Document) -> Iterator[Record]:
    for record in document.read_as("text"):
        yield record._replace(text=LINK.sub(_link_text, BOLD.sub(r"\1", record.text)))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("markdown", "Markdown, without its bold and links", read, extensions=(".md", ".markdown"))
