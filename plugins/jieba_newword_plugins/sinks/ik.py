"""An Elasticsearch IK dictionary: one word a line, with no BOM.

IK folds its input but not a local dictionary, so the entries must be folded alike. It lowers a half-width capital.
A full-width one it only makes half-width, so Q弹感 needs the entry q弹感, and Ｑ弹感 needs Q弹感.
"""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl

HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def write(result: Result, stream: TextIO) -> None:
    words = [word.translate(HALF_WIDTH) for word in result.entries.counts]
    stream.writelines(dict.fromkeys(f"{form}\n" for word in words for form in (word.lower(), word)))


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("ik", "an Elasticsearch or OpenSearch IK dictionary", write, extensions=(".dic",))
