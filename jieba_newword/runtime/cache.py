"""Cache files that carry a checksum, so that a damaged one counts as missing."""

import mmap
import pickle
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np

from ..arrays import Array
from .folders import cache_folder, draft_in

WORD = 8
CHECKSUM = 0x6E6577776F726431
"""A plain sum, since a CRC of the lexicon would take longer than reading it."""
OUR_NAME = re.compile(r"([\w.]+-)?[0-9a-f]{16}\.(kernel|lexicon)|\.[0-9a-f]{32}\.draft")
"""The folder may hold the user's files too."""
UNUSED_SECONDS = 30 * 24 * 3600
"""Our files go after this long without use: an upgrade leaves the old ones behind."""


def load(name: str) -> Any:
    """The stored value, or None. Its arrays are read-only views of the file."""
    path = cache_folder() / name
    try:
        with path.open("rb") as file:
            total = _mapped(file).sum()  # in a mapping of its own, whose pages do not stay in this process
            content = _mapped(file)
    except (OSError, ValueError):  # the latter for a file that is empty or ends within a word
        return None
    with suppress(OSError):
        path.touch()
    if total != CHECKSUM:
        return None
    sizes = content[2 : 2 + content[1]].tolist()
    start = 2 + len(sizes)
    parts = []
    for size in sizes:
        parts.append(content[start:].view(np.uint8)[:size].data)
        start += -(-size // WORD)
    return pickle.loads(parts[0], buffers=parts[1:])


def store(name: str, value: object) -> None:
    """The file is 64-bit words: one that makes their sum CHECKSUM, the number of parts, their sizes, and the parts."""
    buffers: list[pickle.PickleBuffer] = []
    parts = [memoryview(pickle.dumps(value, 5, buffer_callback=buffers.append)), *(buffer.raw() for buffer in buffers)]
    heading = np.array([CHECKSUM, len(parts), *map(len, parts)], np.uint64)
    padded = (piece for part in parts for piece in (part, memoryview(bytes(-len(part) % WORD))))
    content = np.frombuffer(bytearray().join([heading.data, *padded]), np.uint64)
    content[:1] -= content[1:].sum()
    draft = draft_in(cache_folder())
    with suppress(OSError):  # a full disk costs the next run time, not this run its result
        try:
            draft.write_bytes(content.data)
            draft.replace(cache_folder() / name)
        finally:
            draft.unlink(missing_ok=True)
        for path in cache_folder().iterdir():
            if OUR_NAME.fullmatch(path.name) and path.stat().st_mtime < time.time() - UNUSED_SECONDS:
                path.unlink()


def source_stamp(*folders: Path) -> int:
    """Changes whenever the code in these folders does, and with it the names of their caches."""
    return zlib.crc32(b"".join(path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py"))))


def _mapped(file: IO[bytes]) -> Array:
    return np.frombuffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), np.uint64)
