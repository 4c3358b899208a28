"""From a file's bytes to its records: open compression and archives, and choose each file's reader."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import IO, Any

from ..errors import NewwordError
from ..plugin.descriptors import Reader, by_extension
from .document import Document
from .records import ReadOptions, Record, UnsuitableError, one_document
from .streams import MAX_RATIO, is_bomb, metered, seekable
from .zips import ENCRYPTED, member_name, open_zip

MAX_NESTING = 8
COMPRESSIONS: dict[re.Pattern[bytes], Callable[[IO[bytes]], Any]] = {
    re.compile(rb"\x1f\x8b"): gzip.open,
    re.compile(rb"BZh[1-9](1AY&SY|\x17rE8P)"): bz2.open,
    re.compile(rb"\xfd7zXZ\0"): lzma.open,
}
COMPRESSED_SUFFIX = re.compile(r"\.(gz|gzip|bz2|xz)$", re.IGNORECASE)
ZIP = (b"PK\3\4", b"PK\5\6")
OTHER_ARCHIVES = (b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c")
TAR = re.compile(rb".{257}ustar(\0|  \0)", re.DOTALL)
DAMAGE = (OSError, EOFError, UnicodeDecodeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
SIGNATURES = {b"%PDF-": "pdf", b"PAR1\x15": "parquet"}
PACKAGES = {"xl/workbook.xml": "xlsx", "word/document.xml": "word", "META-INF/container.xml": "epub"}
"""The readers of files whose name says nothing, by their first bytes or by a member of their zip."""


def is_hidden(name: str) -> bool:
    """Dot files, the resource forks that macOS zips, the lock files of Office, and Windows' own small files."""
    return name.startswith((".", "~$")) or name.lower().endswith(".url") or name in ("__MACOSX", "desktop.ini")


def is_packed(head: bytes) -> bool:
    return bool(_opener(head) or head.startswith(ZIP) or TAR.match(head))


def choose_reader(readers: Sequence[Reader], filename: str, head: bytes) -> str | None:
    """The name of the reader that claims a file by its extension, or else by its first bytes."""
    if reader := by_extension(readers, filename):
        return reader.name
    return next((SIGNATURES[start] for start in SIGNATURES if head.startswith(start)), None)


def _opener(head: bytes) -> Callable[[IO[bytes]], Any] | None:
    return next((opener for magic, opener in COMPRESSIONS.items() if magic.match(head)), None)


def found_file(records: Iterable[Record], name: str, tally: Counter[str]) -> Iterator[Record]:
    """The records of a file that the user did not name. It is one document, and may be of no use."""
    try:
        yield from one_document(records, name)
    except UnsuitableError as error:
        tally[error.phrase] += 1


class Unpacker:
    """Reads one input. All of its layers share one allowance of expanded bytes."""

    def __init__(self, name: str, options: ReadOptions, readers: Sequence[Reader], tally: Counter[str]) -> None:
        self._name = name
        self._options = options
        self._readers = readers
        self._tally = tally
        self._packed = 0
        self._expanded = 0

    def records(self, stream: IO[bytes]) -> Iterator[Record]:
        can_seek = stream.seekable() and stream.tell() == 0
        return self._read(metered(stream, self._count_packed, can_seek), self._name, self._name, 0)

    def _count_packed(self, size: int) -> None:
        self._packed += size

    def _count_expanded(self, size: int) -> None:
        self._expanded += size
        if is_bomb(self._packed, self._expanded):
            raise NewwordError(
                f"{self._name} expands to over {MAX_RATIO} times its size, which real text does not:"
                " if you trust it, unpack it first"
            )

    def _inner(self, stream: Any, name: str, filename: str, depth: int) -> Iterator[Record]:
        if depth == MAX_NESTING:
            raise NewwordError(f"{self._name} has archives nested more than {MAX_NESTING} deep: unpack it first")
        with stream:
            yield from self._read(metered(stream, self._count_expanded), name, filename, depth + 1)

    def _read(self, stream: io.BufferedReader, name: str, filename: str, depth: int) -> Iterator[Record]:
        """`name` is for messages; `filename` loses a suffix with each layer of compression."""
        bare = COMPRESSED_SUFFIX.sub("", filename)
        try:
            head = stream.peek(512)
            if opener := _opener(head):
                yield from self._inner(opener(stream), name, bare, depth)
            elif reader := choose_reader(self._readers, bare, head):  # before zip, which many formats are built on
                yield from self._document(stream, name).read_as(reader)
            elif head.startswith(OTHER_ARCHIVES):
                raise UnsuitableError(f"{name} is a RAR or 7z archive: unpack it first", "RAR and 7z archives skipped")
            elif head.startswith(ZIP):
                yield from self._zip(stream, name, depth)
            elif TAR.match(head):
                yield from self._tar(stream, name, depth)
            else:
                yield from self._document(stream, name).read_as("text")
        except NotImplementedError as error:  # a method of compression that zipfile lacks
            raise NewwordError(f"cannot read {name} ({error}): unpack it first") from None
        except DAMAGE as error:
            cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error}): get a whole copy"
            raise NewwordError(f"cannot read {name}: {cause}") from None

    def _document(self, stream: IO[bytes], name: str) -> Document:
        return Document(name, stream, self._options, self._tally, self._readers)

    def _zip(self, stream: IO[bytes], name: str, depth: int) -> Iterator[Record]:
        with seekable(stream) as file, open_zip(file) as archive:
            names = set(archive.namelist())
            if reader := next((PACKAGES[member] for member in PACKAGES if member in names), None):
                file.seek(0)
                yield from self._document(file, name).read_as(reader)
                return
            if names & {"[Content_Types].xml", "mimetype"}:  # slides and the like would be mined as markup
                raise UnsuitableError(f"{name} is not a text file: save its text as .txt, .csv or .xlsx")
            for member in sorted(archive.infolist(), key=lambda member: member.filename):
                filename = member_name(member)
                if member.is_dir() or self._skips(filename):
                    continue
                if member.flag_bits & ENCRYPTED:
                    raise NewwordError(f"{name} needs a password: unpack it first")
                yield from self._member(archive.open(member), name, filename, depth)

    def _tar(self, stream: IO[bytes], name: str, depth: int) -> Iterator[Record]:
        with tarfile.open(fileobj=stream, mode="r|", errors="backslashreplace") as archive:
            for member in archive:
                if member.isfile() and not self._skips(member.name):
                    yield from self._member(archive.extractfile(member), name, member.name, depth)

    def _member(self, stream: Any, archive: str, filename: str, depth: int) -> Iterator[Record]:
        name = f"{archive}/{filename}"
        return found_file(self._inner(stream, name, filename, depth), name, self._tally)

    def _skips(self, filename: str) -> bool:
        hidden = any(is_hidden(part) for part in PurePosixPath(filename).parts if part != "..")
        if hidden:
            self._tally["hidden files skipped"] += 1
        return hidden
