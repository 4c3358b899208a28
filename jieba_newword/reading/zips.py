"""Zip files, as Chinese Windows and others really write them."""

import mmap
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

ENCRYPTED, UTF8_NAME = 0x1, 0x800
DIRECTORY_ENTRY = re.compile(b"PK\1\2")
DIRECTORY_END = b"PK\5\6"
FLAGS_IN_DIRECTORY, FLAGS_IN_HEADER, SIZE_IN_END = 8, 6, 12
"""Offsets within the format's records."""
ZIP64_END = 76
"""The bytes that a large archive has between its directory and the end record."""


@contextmanager
def open_zip(file: IO[bytes]) -> Iterator[zipfile.ZipFile]:
    with ExitStack() as stack:
        try:
            archive = zipfile.ZipFile(file)
        except UnicodeDecodeError:  # some tools write GBK names and call them UTF-8
            copy = stack.enter_context(tempfile.TemporaryFile())
            file.seek(0)
            shutil.copyfileobj(file, copy)
            copy.flush()
            archive = _without_utf8_flags(copy)
        yield stack.enter_context(archive)


def member_name(member: zipfile.ZipInfo) -> str:
    """Chinese Windows writes names in GBK, and macOS in UTF-8, both without saying so."""
    if not member.flag_bits & UTF8_NAME:
        for encoding in ("utf-8", "gb18030"):
            with suppress(UnicodeError):
                return member.filename.encode("cp437").decode(encoding)
    return member.filename


def _without_utf8_flags(copy: IO[bytes]) -> zipfile.ZipFile:
    """Open a copy after clearing the flag where it stands: in the directory, and before each member."""
    with mmap.mmap(copy.fileno(), 0) as content:
        end = content.rfind(DIRECTORY_END)
        size = int.from_bytes(content[end + SIZE_IN_END : end + SIZE_IN_END + 4], "little")
        start = max(0, end - size - ZIP64_END)
        for entry in DIRECTORY_ENTRY.finditer(content[start:end]):
            _clear_flag(content, start + entry.start() + FLAGS_IN_DIRECTORY)
        archive = zipfile.ZipFile(copy)
        for member in archive.infolist():
            _clear_flag(content, member.header_offset + FLAGS_IN_HEADER)
    copy.seek(0, os.SEEK_END)  # drops what was buffered before the change
    return archive


def _clear_flag(content: mmap.mmap, flags: int) -> None:
    if not 0 <= flags < len(content) - 1:
        raise zipfile.BadZipFile("a member lies outside the file")
    content[flags + 1] &= ~(UTF8_NAME >> 8)
