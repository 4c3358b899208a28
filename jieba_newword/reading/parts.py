"""One large file of plain text as several sources, so that each worker reads its own share."""

import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..errors import NewwordError
from .decoding import HEAD, Decoder, check_encoding, whole_lines
from .records import Record, one_document
from .sources import FileSource, Source
from .unpacking import choose_reader, is_packed

PART_BYTES = 4 << 20
DIVISIBLE = ("utf-8", "utf-8-sig", "gb18030", "gbk", "gb2312", "big5", "big5hkscs", "cp950")
"""Encodings in which the byte of a line end means nothing else."""
MARKUP = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:[{"<]|\[\s*[\[{"])')
"""What the text reader may hand on, as JSON or HTML."""


@dataclass(frozen=True)
class Part:
    """The lines of a file that start within a range of its bytes."""

    file: FileSource
    start: int
    size: int
    encoding: str

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def path(self) -> Path:
        return self.file.path

    def records(self, tally: Counter[str]) -> Iterator[Record]:
        pieces = _decoder(self.file).pieces(io.BytesIO(self._content()), self.encoding, tally)
        records: Iterator[Record] = map(Record, whole_lines(pieces))
        if not self.file.named:  # a file in a folder is one document
            records = one_document(records, self.name, started=self.start > 0)
        try:
            yield from records
        except NewwordError:
            deque(self.file.records(tally), 0)  # fails too, but knows the line's number
            raise

    def _content(self) -> bytes:
        with self.path.open("rb") as stream:
            if self.start:
                stream.seek(self.start - 1)
                stream.readline(self.size + 1)
            start = stream.tell()
            if start >= self.start + self.size:
                return b""
            stream.seek(self.start + self.size - 1)
            stream.readline()
            stop = stream.tell()
            stream.seek(start)
            return stream.read(stop - start)


def divide(source: Source) -> list[Source]:
    """Anything but large, plain text in an encoding whose line ends are plain bytes stays in one piece."""
    if not isinstance(source, FileSource) or source.size < 2 * PART_BYTES or source.finder.options.names:
        return [source]
    with source.path.open("rb") as stream:
        head = stream.read(HEAD)
    if is_packed(head) or MARKUP.match(head) or choose_reader(source.finder.readers, source.name, head):
        return [source]
    try:
        encoding = check_encoding(_decoder(source).detect(head))
    except NewwordError:
        return [source]  # reading it says why, or skips it
    if encoding not in DIVISIBLE:
        return [source]
    return [Part(source, start, PART_BYTES, encoding) for start in range(0, source.size, PART_BYTES)]


def _decoder(file: FileSource) -> Decoder:
    return Decoder(file.name, file.finder.options.encoding, file.finder.options.skip_bad_bytes)
