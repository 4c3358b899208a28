"""One large file of plain text as several sources, so that each worker reads its own share."""

import io
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import NewwordError
from .decoding import NARROW, SAMPLE, detect
from .document import Document
from .records import Record
from .sources import FileSource, Source
from .unpacking import is_packed

PART_BYTES = 4 << 20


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
        options = replace(self.file.finder.options, encoding=self.encoding)
        try:
            yield from map(Record, Document(self.name, io.BytesIO(self._content()), options, tally, ()).chunks())
        except NewwordError:
            deque(self.file.records(tally), 0)  # fails too, but knows the line's number
            raise

    def _content(self) -> bytes:
        with self.path.open("rb") as stream:
            if self.start:
                stream.seek(self.start - 1)
                stream.readline(self.size + 1)
            content = stream.read(self.start + self.size - min(stream.tell(), self.start + self.size))
            return content + stream.readline() if content and not content.endswith(b"\n") else content


def divide(source: Source) -> list[Source]:
    """Anything but large, plain text in an encoding whose line ends are plain bytes stays in one piece."""
    if not isinstance(source, FileSource) or source.size < 2 * PART_BYTES or source.finder.options.names:
        return [source]
    if any(
        reader.name != "text" and source.name.lower().endswith(reader.extensions) for reader in source.finder.readers
    ):
        return [source]
    with source.path.open("rb") as stream:
        head = stream.read(SAMPLE)
    if head.isascii() or is_packed(head) or head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"{", b"[", b'"')):
        return [source]
    try:
        encoding = detect(head, source.name, 1, source.finder.options.encoding).removesuffix("-sig")
    except NewwordError:
        return [source]  # reading it says why
    if encoding not in NARROW:
        return [source]
    return [Part(source, start, PART_BYTES, encoding) for start in range(0, source.size, PART_BYTES)]
