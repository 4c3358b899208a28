"""A HanLP 1.x custom dictionary: `word tag frequency`, the reverse of jieba's order. The frequency is the count."""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def write(result: Result, stream: TextIO) -> None:
    counts = dict(zip(result.words, result.columns["count"].tolist(), strict=True))
    stream.writelines(f"{word} n {count}\n" for word, count in counts.items() if not word.isascii())


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("hanlp", "a HanLP custom dictionary", write)
