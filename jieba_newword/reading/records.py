"""What reading gives, and what steers it."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..errors import NewwordError

WITHOUT_COLUMNS = "text files without the chosen columns skipped"


class Division(Enum):
    """How a record's text divides into documents."""

    LINES = "each of its lines is a document, the empty ones too"
    WHOLE = "it starts one document, even if it has no text"
    CONTINUED = "it belongs to the document of the record before it"


class Record(NamedTuple):
    """Whole lines, separated by "\\n", with their date and their document."""

    text: str
    day: datetime.date | None = None
    """A `datetime` without a zone where the data has a time of day."""
    division: Division = Division.LINES
    key: str | None = None
    """What the user calls the document that starts here: its cell in the id column, or its file's name."""


def one_document(records: Iterable[Record], name: str, started: bool = False) -> Iterator[Record]:
    """Make a file's lines one document. Its rows stay documents of their own."""
    key = name.encode("utf-8", "backslashreplace").decode()  # a file's name need not be valid text
    for record in records:
        if record.division is not Division.LINES:
            yield record
        elif started:
            yield Record(record.text, record.day, Division.CONTINUED)
        else:
            started = True
            yield Record(record.text, record.day, Division.WHOLE, key)


@dataclass(frozen=True)
class ReadOptions:
    """The user's choices that concern reading."""

    columns: tuple[str, ...] = ()
    time_column: str | None = None
    encoding: str | None = None
    id_column: str | None = None
    skip_bad_bytes: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """Every column that the input must have."""
        return (*self.columns, *filter(None, (self.time_column, self.id_column)))


class UnsuitableError(NewwordError):
    """A file with nothing for us: refused if the user named it, skipped if it lies in a folder.

    The summary counts the skipped files under `phrase`.
    """

    def __init__(self, message: str, phrase: str = "non-text files skipped") -> None:
        super().__init__(message)
        self.phrase = phrase


class MissingColumnError(NewwordError):
    """A table or a run of records lacks a column that the user chose."""
