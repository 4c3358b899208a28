"""Mail, and the web pages that a browser saves in its format: the subject and the text, without attachments."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any

from jieba_newword import Document, Reader, Record, hookimpl

ENCODINGS = {"utf-8": "utf-8", "gb2312": "gb18030", "gbk": "gb18030", "gb18030": "gb18030", "big5": "cp950"}
"""Mail that says GB2312 is mostly GBK. A part that says anything else is judged as a file is."""


def read(document: Document) -> Iterator[Record]:
    from email import message_from_bytes, policy

    return document.prose(_texts(message_from_bytes(document.stream.read(), policy=policy.default), document))


def _texts(part: Any, document: Document) -> Iterator[str]:
    if subject := part["subject"]:
        yield str(subject)
    if part.is_multipart():  # a forwarded message too
        is_choice = part.get_content_subtype() == "alternative"
        for inner in part.get_payload()[-1:] if is_choice else part.get_payload():  # the fullest comes last
            yield from _texts(inner, document)
    elif part.get_content_type() in ("text/plain", "text/html") and not part.is_attachment():
        options = replace(
            document.options, encoding=ENCODINGS.get(part.get_content_charset(), document.options.encoding)
        )
        body = replace(document, stream=BytesIO(part.get_payload(decode=True)), options=options)
        if part.get_content_subtype() == "html":
            yield from (record.text for record in body.read_as("html"))
        else:
            yield from body.chunks()


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("mail", "mail, and web pages saved as one file", read, extensions=(".eml", ".mht", ".mhtml"))
