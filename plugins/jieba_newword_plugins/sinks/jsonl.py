"""JSON Lines: one object a word, with every computed column. It is written by the column, which is far quicker."""

import json
import math
from collections.abc import Iterable, Iterator
from json.encoder import encode_basestring
from typing import TextIO

from jieba_newword import Array, Result, Sink, hookimpl

BLOCK_ROWS = 10_000
_encode = json.JSONEncoder(ensure_ascii=False, default=str).encode


def _value(value: object) -> str:
    """JSON has no NaN, and six digits are more than any statistic here means."""
    if isinstance(value, float):
        return repr(float(f"{value:.6g}")) if math.isfinite(value) else "null"
    return _encode(value)


def _values(column: Array) -> Iterable[str]:
    values = column.tolist()
    kinds = set(map(type, values))
    if kinds == {str}:
        return map(encode_basestring, values)
    if kinds == {bool}:
        return map(("false", "true").__getitem__, values)
    if kinds == {int}:
        return map(str, values)
    if kinds == {float}:  # most have the same digits either way
        short = map("{:.6}".format, values)
        return [text if "." in text and "e" not in text else _value(float(text)) for text in short]
    return map(_value, values)


def write(result: Result, stream: TextIO) -> None:
    fields = ", ".join(f"{_encode(name).replace('%', '%%')}: %s" for name in result.columns)
    line = f"{{{fields}}}\n"
    for start in range(0, len(result), BLOCK_ROWS):
        columns = (_values(column[start : start + BLOCK_ROWS]) for column in result.columns.values())
        stream.write("".join(map(line.__mod__, zip(*columns, strict=True))))


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("jsonl", "JSON Lines with all computed columns", write, extensions=(".jsonl", ".ndjson"))
