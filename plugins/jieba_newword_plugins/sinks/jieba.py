"""A jieba user dictionary, in the one shape that cppjieba and jieba-rs read alike: `word frequency tag`."""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def write(result: Result, stream: TextIO) -> None:
    stream.writelines(f"{line}\n" for line in result.entries.lines())


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    summary = "a user dictionary with calibrated frequencies"
    yield Sink("jieba", summary, write, extensions=(".txt", ".dict", ".utf8"))
