"""JSON Lines: one object a word, with every computed column."""

import json
import math
from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def _plain(value: object) -> object:
    """JSON has no NaN, and six digits are more than any statistic here means."""
    if isinstance(value, float):
        return float(f"{value:.6g}") if math.isfinite(value) else None
    return value


def write(result: Result, stream: TextIO) -> None:
    for row in result:
        print(
            json.dumps({name: _plain(value) for name, value in row.items()}, ensure_ascii=False, default=str),
            file=stream,
        )


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("jsonl", "JSON Lines with all computed columns", write, extensions=(".jsonl", ".ndjson"))
