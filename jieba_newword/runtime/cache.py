"""Cache files that carry a checksum, so that a damaged one counts as missing."""

import mmap
import pickle
import time
import uuid
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from .folders import cache_folder

CHECKSUM_SIZE = 4
SUFFIXES, UNUSED_SECONDS = (".kernel", ".lexicon", ".draft"), 30 * 24 * 3600
"""Files of these kinds go after this long without use: an upgrade leaves the old ones behind."""


def load(name: str) -> Any:
    """The stored value, or None."""
    path = cache_folder() / name
    try:
        with path.open("rb") as file:
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):  # the latter for an empty file
        return None
    with suppress(OSError):
        path.touch()
    payload = content[CHECKSUM_SIZE:]
    return pickle.loads(payload) if payload and content[:CHECKSUM_SIZE] == _checksum(payload) else None


def store(name: str, pickled: bytes) -> None:
    draft = cache_folder() / f"{uuid.uuid4().hex}.draft"
    with suppress(OSError):  # a full disk costs the next run time, not this run its result
        try:
            draft.write_bytes(_checksum(pickled) + pickled)
            draft.replace(cache_folder() / name)
        finally:
            draft.unlink(missing_ok=True)
        for path in cache_folder().iterdir():
            if path.suffix in SUFFIXES and path.stat().st_mtime < time.time() - UNUSED_SECONDS:
                path.unlink()


def source_stamp(*folders: Path) -> str:
    """Changes whenever the code in these folders does, and with it the names of their caches."""
    return _checksum(b"".join(path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py")))).hex()


def _checksum(payload: bytes | memoryview) -> bytes:
    return zlib.crc32(payload).to_bytes(CHECKSUM_SIZE, "big")
