"""A HanLP 1.x custom dictionary: `word tag frequency`, the reverse of jieba's order. The frequency is the count."""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def write(result: Result, stream: TextIO) -> None:
    entries = result.entries
    for word, count in entries.counts.items():
        if not word.isascii():
            stream.write(f"{word} {entries.tags[word]} {count}\n")


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("hanlp", "a HanLP custom dictionary", write)
