"""Markdown, without the marks that can stand within a word."""

import re
from collections.abc import Iterator

from jieba_newword import Document, Reader, Record, hookimpl

from ..cleaners._text import GAP, HAN_CLASS

INLINE_CODE = r"`[^`\n]+`"
CODE = re.compile(rf"^[ \t>]*(```|~~~)[^`\n]*\n(?s:.*?)^[ \t>]*\1|{INLINE_CODE}", re.MULTILINE)
BOLD = re.compile(rf"{INLINE_CODE}|\*\*(?<!\*\*\*)(?![\s、，。；：！？）])([^*\n]+)(?<!\s)\*\*")
"""Code matches too, so that its stars pair with no others."""
MASK = re.compile(rf"[{HAN_CLASS}]\*\*(?![A-Za-z])|\*\*[{HAN_CLASS}]|\d{{3}}\*\*\d")
"""Unlike the stars of a power, a rule or `**kwargs`."""
PICTURE = re.compile(r"!\[[^\[\]\n]*\]\([^()\n]*(?:\([^()\n]*\)[^()\n]*)*\)|!\[\[[^\[\]\n]+\]\]")
"""The second form is Obsidian's. A browser shows no caption, and editors fill it with the file's name."""
LINK = re.compile(
    r"""\[([^\[\]\n]+)\]
        \((?=[./\#]|[-A-Za-z]+[./:]|[^()\n]*\.[a-z]+\))  # an address, and no remark
        [^()\n]*(?:\([^()\n]*\)[^()\n]*)*\)(?=(?P<next>\[)?)""",
    re.VERBOSE,
)


def read(document: Document) -> Iterator[Record]:
    for record in document.read_as("text"):
        text = PICTURE.sub(GAP, record.text)
        yield record._replace(text=LINK.sub(_link_text, _without_bold(text)))


def _without_bold(text: str) -> str:
    """Stars that have no partner show that this text masks names with them, as in 张**."""
    prose = CODE.sub(GAP, text)
    has_masks = any(line.count("**") % 2 and MASK.search(line) for line in prose.split("\n"))
    return text if has_masks else BOLD.sub(lambda match: match[1] or match[0], text)


def _link_text(link: re.Match[str]) -> str:
    """Links side by side are a menu."""
    return f"{link[1]}\t" if link["next"] else link[1]


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("markdown", "Markdown, without its bold and links", read, extensions=(".md", ".markdown"))
