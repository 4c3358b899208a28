"""Mail, and the web pages that a browser saves in its format: the subject and the text, without attachments."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any

from jieba_newword import Document, Reader, Record, hookimpl


def read(document: Document) -> Iterator[Record]:
    return document.prose(_texts(document))


def _texts(document: Document) -> Iterator[str]:
    from email import message_from_bytes, policy

    message: Any = message_from_bytes(document.stream.read(), policy=policy.default)
    if subject := message["subject"]:
        yield str(subject)
    if body := message.get_body(("plain", "html")):
        # Its bytes are judged as a file's are, since mail that says GB2312 is mostly GBK.
        part = replace(document, stream=BytesIO(body.get_payload(decode=True)))
        if body.get_content_subtype() == "html":
            yield from (record.text for record in part.read_as("html"))
        else:
            yield from part.chunks()


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("mail", "mail, and web pages saved as one file", read, extensions=(".eml", ".mht", ".mhtml"))
