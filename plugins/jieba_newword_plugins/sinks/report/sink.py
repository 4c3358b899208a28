"""The page's files and the result's data, inlined into one HTML file."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl

from .data import report_data, to_json
from .lexicon import lexicon_data

PAGE = Path(__file__).with_name("page")
SCRIPTS = (
    "phrases", "storage", "wording", "elements",
    "report", "sentences", "decisions", "entries", "labels", "view", "review",
    "series", "cells", "table", "cuts", "menus", "editor", "detail", "plot",
    "filters", "slider", "search", "frame", "files", "keys", "start",
)  # fmt: skip
"""In the order in which they load: the tools, the review's state, and then the parts of the page."""


def write(result: Result, stream: TextIO) -> None:
    style = _read("page.css")
    script = "\n".join(['"use strict";', *(_read(f"{name}.js") for name in SCRIPTS)])
    parts = {"style": style, "style_digest": _digest(style), "script": script, "script_digest": _digest(script)}
    opening, ending = (Template(half).substitute(parts) for half in _read("page.html").split("$data"))
    stream.write(f"{opening}[{to_json(lexicon_data(result.run)).decode()}")
    stream.writelines(f",{part.decode()}" for part in result.gathered(report_data))
    stream.write(f"]{ending}")


def _read(name: str) -> str:
    return (PAGE / name).read_text("utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode("utf-8", "replace")).digest()).decode()


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    summary = "a page to review the words in a browser, offline"
    yield Sink("html", summary, write, extensions=(".html", ".htm"), gather=report_data)
