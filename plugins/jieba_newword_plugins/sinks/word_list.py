"""The words alone, one a line."""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def write(result: Result, stream: TextIO) -> None:
    stream.writelines(f"{word}\n" for word in dict.fromkeys(result.words))


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("list", "a plain list of words", write, extensions=(".list", ".lst"))
