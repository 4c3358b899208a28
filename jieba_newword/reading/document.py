"""One file, as a reader plugin sees it."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import IO

from ..plugin.descriptors import Reader
from .columns import count_names
from .decoding import decode
from .fields import FieldPicker
from .records import ReadOptions, Record
from .rows import row_records
from .streams import seekable
from .tables import NumberedCells, table_records

HEAD = 1 << 16


@dataclass
class Document:
    """An open file, already unpacked. Read it once, through `stream`, `file`, `pieces`, `chunks` or `lines`."""

    name: str
    """What messages call it."""
    stream: IO[bytes]
    options: ReadOptions
    tally: Counter[str]
    """Counts for the run's summary, each under the phrase that follows it there."""
    readers: Sequence[Reader]

    @property
    def head(self) -> str:
        """The start of the text. Looking at it uses nothing up."""
        return self._decoded[0][:HEAD]

    def pieces(self) -> Iterator[str]:
        """The text in large pieces that may end anywhere. Every line end is "\\n"."""
        first, rest = self._decoded
        yield first
        yield from rest

    def chunks(self) -> Iterator[str]:
        """The text in large pieces of whole lines."""
        held: list[str] = []
        for piece in self.pieces():
            if end := piece.rfind("\n") + 1:
                yield "".join([*held, piece[:end]])
                held.clear()
            held.append(piece[end:])
        if rest := "".join(held):
            yield rest

    def lines(self) -> Iterator[str]:
        """The lines, each with its line end."""
        for chunk in self.chunks():
            yield from io.StringIO(chunk)

    def file(self) -> AbstractContextManager[IO[bytes]]:
        """The bytes, for a format that needs to seek: `with document.file() as file`."""
        return seekable(self.stream)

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

    def read_as(self, reader: str) -> Iterable[Record]:
        """Hand the document to the reader of that name."""
        records: Iterable[Record] = next(found for found in self.readers if found.name == reader).function(self)
        return records

    @cached_property
    def _decoded(self) -> tuple[str, Iterator[str]]:
        pieces = decode(self.stream, self.name, self.options.encoding)
        return next(pieces, ""), pieces
