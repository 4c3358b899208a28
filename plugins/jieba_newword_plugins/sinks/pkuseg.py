"""A pkuseg user dictionary: the word, a tab and a tag.

pkuseg forces every entry wherever it occurs, so pure Latin words, which would cut into longer ones, stay out.
"""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def write(result: Result, stream: TextIO) -> None:
    stream.writelines(f"{word}\tn\n" for word in dict.fromkeys(result.words) if not word.isascii())


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("pkuseg", "a pkuseg user dictionary", write)
