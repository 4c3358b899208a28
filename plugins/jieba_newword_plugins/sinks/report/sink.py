"""The page's files and the result's data, inlined into one HTML file."""

import base64
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl

from .data import report_data

PAGE = Path(__file__).with_name("page")
SCRIPTS = ("phrases", "elements", "decisions", "view", "series", "table", "detail", "plot", "controls", "files", "keys")
"""In order: each may use those before it."""


def write(result: Result, stream: TextIO) -> None:
    data = json.dumps(report_data(result), ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    style, script = _read("page.css"), "\n".join(['"use strict";', *(_read(f"{name}.js") for name in SCRIPTS)])
    page = Template(_read("page.html")).substitute(
        style=style,
        style_digest=_digest(style),
        script=script,
        script_digest=_digest(script),
        data=data.replace("<", r"\u003c"),  # no text can then close its element or open a comment
        data_digest=_digest(data),
    )
    stream.write(page)


def _read(name: str) -> str:
    return (PAGE / name).read_text("utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode("utf-8", "replace")).digest()).decode()


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("html", "a page to review the words in a browser, offline", write, extensions=(".html", ".htm"))
