"""Mail, and the web pages that a browser saves in its format: the subject and the text, without attached files."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from jieba_newword import Document, Reader, Record, hookimpl

WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950"}
"""Mail that says GB2312 is mostly GBK."""
NARROW_HEADER = re.compile(rb"=\?gb(?:2312|k)\?", re.IGNORECASE)


def read(document: Document) -> Iterator[Record]:
    from email import message_from_bytes

    content = NARROW_HEADER.sub(b"=?gb18030?", document.stream.read())
    return document.prose(_texts(message_from_bytes(content, policy=_policy()), document))


@cache
def _policy() -> Any:
    """The standard one parses a header again whenever it is asked for, which takes most of the time."""
    from email.policy import default

    return default.clone(header_factory=lru_cache(default.header_factory))


def _texts(part: Any, document: Document) -> Iterator[str]:
    if subject := part["subject"]:
        yield str(subject)
    if part.get_content_type() == "multipart/alternative" and part.is_multipart():
        versions = (list(_texts(inner, document)) for inner in reversed(part.get_payload()))  # the fullest is last
        yield from next(filter(any, versions), [])
    elif part.is_multipart():  # a forwarded message too
        for inner in part.get_payload():
            yield from _texts(inner, document)
    elif part.get_content_type() in ("text/plain", "text/html") and not part.is_attachment():
        options = replace(document.options, encoding=_declared(part) or document.options.encoding)
        body = replace(document, stream=BytesIO(part.get_payload(decode=True)), options=options)
        if part.get_content_subtype() == "html":
            yield from (record.text for record in body.read_as("html"))
        else:
            yield from body.chunks()


def _declared(part: Any) -> str | None:
    """A part that names no real encoding, or only ASCII, is judged as a file is."""
    try:
        name = codecs.lookup(part.get_content_charset("ascii")).name
    except LookupError:
        return None
    return None if name == "ascii" else WIDER.get(name, name)


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("mail", "mail, and web pages saved as one file", read, extensions=(".eml", ".mht", ".mhtml"))
