"""Markdown, without the marks that can stand within a word."""

import re
from collections.abc import Iterator

from jieba_newword import Document, Reader, Record, hookimpl

BOLD = re.compile(r"\*\*(?<!\*\*\*)(?![\s、，。；：！？）])([^*\n]+)(?<!\s)\*\*")
LINK = re.compile(
    r"""\[(?<!!\[)([^\[\]\n]+)\]                          # no picture, whose caption is no part of the sentence
        \((?=[./\#]|[-A-Za-z]+[./:]|[^()\n]*\.[a-z]+\))  # an address, and no remark
        [^()\n]*(?:\([^()\n]*\)[^()\n]*)*\)(?=(?P<next>\[)?)""",
    re.VERBOSE,
)


def read(document: Document) -> Iterator[Record]:
    for record in document.read_as("text"):
        yield record._replace(text=LINK.sub(_link_text, _without_bold(record.text)))


def _without_bold(text: str) -> str:
    """Stars that have no partner show that this text masks names with them, as in 张**."""
    has_masks = any(line.count("**") % 2 for line in text.split("\n"))
    return text if has_masks else BOLD.sub(r"\1", text)


def _link_text(link: re.Match[str]) -> str:
    """Links side by side are a menu."""
    return f"{link[1]}\t" if link["next"] else link[1]


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("markdown", "Markdown, without its bold and links", read, extensions=(".md", ".markdown"))
