"""One file, as a reader plugin sees it."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import IO

from ..errors import NewwordError
from ..plugin.descriptors import Reader
from .columns import count_names, missing_column
from .decoding import Decoder, whole_lines
from .delimited import sniff_separator, split_rows
from .fields import FieldPicker
from .records import WITHOUT_COLUMNS, MissingColumnError, ReadOptions, Record, UnsuitableError, one_document
from .rows import row_records
from .streams import is_bomb, seekable
from .tables import NumberedCells, table_records
from .zips import open_zip

HEAD = 1 << 16
MAX_PACKAGE_BYTES = 2_000_000_000
ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")


@dataclass
class Document:
    """An open file, already unpacked. Read it once: as text, or through `stream`, `file` or `package`."""

    name: str
    """What messages call it."""
    stream: IO[bytes]
    options: ReadOptions
    tally: Counter[str]
    """Counts for the run's summary, each under the phrase that follows it there."""
    readers: Sequence[Reader]
    _decoded: tuple[str, Iterator[str]] | None = field(default=None, init=False, repr=False)

    @property
    def head(self) -> str:
        """The start of the text. Looking at it uses nothing up."""
        return self._decode()[0][:HEAD]

    def pieces(self) -> Iterator[str]:
        """The text in large pieces that may end anywhere. Every line end is "\\n"."""
        first, rest = self._decode()
        yield first
        yield from rest

    def chunks(self) -> Iterator[str]:
        """The text in large pieces of whole lines."""
        return whole_lines(self.pieces())

    def lines(self) -> Iterator[str]:
        """The lines, each with its line end."""
        for chunk in self.chunks():
            yield from io.StringIO(chunk.replace("\ufeff", ""))  # exports joined end to end have a BOM each

    def cells(self, separators: str, quotes: bool = True, remedy: str = "close it") -> Iterator[NumberedCells]:
        """The text as `(number, cells)` rows, cut at whichever of the separators it really uses.

        `remedy` ends the message about a quote that never closes.
        """
        separator = sniff_separator(self.head, separators, lambda rows: max(map(self.count_names, rows), default=0))
        return split_rows(self.lines(), separator, quotes, self.name, remedy)

    def file(self) -> AbstractContextManager[IO[bytes]]:
        """The bytes, for a format that needs to seek: `with document.file() as file`."""
        return seekable(self.stream)

    @contextmanager
    def package(self) -> Iterator[zipfile.ZipFile]:
        """The zip that formats such as Word's are built on: `with document.package() as package`."""
        with self.file() as file:
            self.check_package(file)
            with open_zip(file) as archive:
                yield archive

    def check_package(self, file: IO[bytes]) -> None:
        """Refuse a zip that expands beyond reason, or that Office has encrypted. The file is left at its start."""
        if zipfile.is_zipfile(file):
            with open_zip(file) as archive:
                packed = sum(member.compress_size for member in archive.infolist())
                expanded = sum(member.file_size for member in archive.infolist())
            if expanded > MAX_PACKAGE_BYTES or is_bomb(packed, expanded):
                raise NewwordError(
                    f"{self.name} expands to {expanded // 10**6:,} MB, which is too much: save it as .txt or .csv"
                )
        else:
            file.seek(0)
            if ENCRYPTED_PACKAGE in file.read():
                raise self.encrypted()
        file.seek(0)

    def count_names(self, cells: Sequence[object]) -> int:
        """How many of the user's chosen columns a row names."""
        return count_names(cells, self.options)

    def table(self, rows: Iterable[NumberedCells], unit: str = "line") -> Iterator[Record]:
        """The records of `(number, cells)` rows, by the user's choice of columns."""
        return table_records(rows, self.name, unit, self.options, self.tally)

    def objects(self, values: Iterable[tuple[int, object]], unit: str = "line") -> Iterator[Record]:
        """The records of `(number, value)` pairs, whose values nest as JSON's do, by the user's choice of fields."""
        rows = FieldPicker(self.name, unit, self.options, self.tally).all_rows(values)
        return row_records(rows, f"{self.name}, {unit}", self.options, self.tally)

    def prose(self, texts: Iterable[str]) -> Iterator[Record]:
        """The records of a format without columns, such as a book. Its texts make one document."""
        if self.options.names:
            raise UnsuitableError(str(missing_column(self.name, self.options.names[0], ())), WITHOUT_COLUMNS)
        return one_document(map(Record, texts), self.name)

    def missing_extra(self, extra: str) -> UnsuitableError:
        """The error to raise when the format's library is not installed."""
        remedy = f'pip install ".[{extra}]"'
        return UnsuitableError(
            f'{self.name} needs the extra "{extra}": {remedy}', f"files skipped that need an extra ({remedy})"
        )

    def encrypted(self) -> UnsuitableError:
        """The error to raise for a file that is locked."""
        return UnsuitableError(
            f"{self.name} is encrypted: save a copy without its password or protection", "encrypted files skipped"
        )

    def read_as(self, reader: str) -> Iterable[Record]:
        """Hand the document to the reader of that name."""
        records: Iterable[Record] = next(found for found in self.readers if found.name == reader).function(self)
        return _unsuitable_without_columns(records) if reader == "text" else records

    def _decode(self) -> tuple[str, Iterator[str]]:
        """The first piece and the rest. No `cached_property`: before Python 3.12, all threads wait for its one lock."""
        if self._decoded is None:
            decoder = Decoder(self.name, self.options.encoding, self.options.skip_bad_bytes)
            pieces = decoder.read(self.stream, self.tally)
            self._decoded = next(pieces, ""), pieces
        return self._decoded


def _unsuitable_without_columns(records: Iterable[Record]) -> Iterator[Record]:
    """Plain text may be a table, or the README beside a folder's tables."""
    try:
        yield from records
    except MissingColumnError as error:
        raise UnsuitableError(str(error), WITHOUT_COLUMNS) from None
