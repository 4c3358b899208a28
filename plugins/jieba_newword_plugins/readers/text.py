"""Plain text, and whatever has no extension that says otherwise."""

import re
from collections.abc import Iterable, Iterator

from jieba_newword import Document, Option, Reader, Record, UnsuitableError, hookimpl

STRING = r'"(?:[^"\\\n]|\\.)*"'
JSON = re.compile(
    rf"""[\[\s]*\{{\s*{STRING}\s*:                  # an object, maybe within arrays
       | \s*\[[\[\s]*{STRING}\s*(?:,|\][\s\],]*$)   # an array of strings, unlike prose in brackets
       | \s*"[^"\n]*\\u[0-9a-fA-F]{{4}}             # a string with an escape, unlike a quotation""",
    re.VERBOSE | re.MULTILINE,
)
PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html)[\s>]", re.IGNORECASE)
DANMAKU = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<i>\s*<(?:chatserver>|chatid>|d p=)")
"""Bilibili's comments. Read as a page, they lose the numbers that stand before each."""
RICH_TEXT = r"{\rtf"


def read(document: Document, detect_json: bool) -> Iterable[Record]:
    if document.head.startswith(RICH_TEXT):
        raise UnsuitableError(f"{document.name} is rich text: save it as .docx or as plain text")
    if detect_json and JSON.match(document.head):  # as text, its escapes would hide every Chinese character
        return document.read_as("json")
    if PAGE.match(document.head) or DANMAKU.match(document.head):
        return document.read_as("html")
    if document.options.names:
        return document.read_as("csv")
    return map(Record, document.chunks() if document.head else [""])  # an empty file is a document too


@hookimpl
def newword_readers() -> Iterator[Reader]:
    detect_json = Option("detect_json", True, "read a file that starts like JSON as JSON")
    yield Reader("text", "plain text: any file that no other reader claims", read, options=(detect_json,))
