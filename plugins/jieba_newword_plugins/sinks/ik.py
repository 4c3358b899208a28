"""An Elasticsearch IK dictionary: one word a line, with no BOM.

IK lower-cases its input and folds full-width letters, but not a local dictionary's, so entries must be folded alike.
"""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl

HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def write(result: Result, stream: TextIO) -> None:
    stream.writelines(dict.fromkeys(f"{word.translate(HALF_WIDTH).lower()}\n" for word in result.words))


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("ik", "an Elasticsearch or OpenSearch IK dictionary", write, extensions=(".dic",))
