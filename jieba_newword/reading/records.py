"""What reading gives, and what steers it."""

import datetime
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import NewwordError


class Record(NamedTuple):
    """One or more whole lines, separated by "\\n", and their date if they have one."""

    text: str
    day: datetime.date | None = None


@dataclass(frozen=True)
class ReadOptions:
    columns: tuple[str, ...] = ()
    time_column: str | None = None
    encoding: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """Every column that the input must have."""
        return (*self.columns, self.time_column) if self.time_column else tuple(self.columns)


class UnsuitableError(NewwordError):
    """A file with nothing for us: refused if the user named it, skipped and counted if it lies in a folder."""

    def __init__(self, message: str, phrase: str = "non-text files skipped") -> None:
        super().__init__(message)
        self.phrase = phrase


class MissingColumnError(NewwordError):
    """A table or a run of records lacks a column that the user chose."""
