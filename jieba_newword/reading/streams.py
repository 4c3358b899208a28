"""Byte streams: counting what passes through one, and making one seekable."""

import io
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any

BUFFER = 1 << 16
MAX_RATIO = 200
FREE_BYTES = 32_000_000


class _Metered(io.RawIOBase):
    def __init__(self, source: Any, count: Callable[[int], None], can_seek: bool) -> None:
        self._source = source
        self._count = count
        self._can_seek = can_seek

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return self._can_seek

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return int(self._source.seek(offset, whence))

    def readinto(self, buffer: Any) -> int:
        size: int = self._source.readinto(buffer)
        self._count(size)
        return size


def metered(source: Any, count: Callable[[int], None], can_seek: bool = False) -> io.BufferedReader:
    """A buffered stream that tells `count` the size of each read. Its `peek` gives a full head, even of a pipe."""
    return io.BufferedReader(_Metered(source, count, can_seek), BUFFER)


def is_bomb(packed: int, expanded: int) -> bool:
    """Whether bytes expand further than real text does."""
    return expanded > max(FREE_BYTES, MAX_RATIO * packed)


@contextmanager
def seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """The stream itself if it can seek, or else a copy in a nameless temporary file."""
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy
