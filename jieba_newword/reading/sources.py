"""From what the user names to sources of records."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, groupby
from pathlib import Path
from typing import Any, Protocol

from ..errors import NewwordError
from ..plugin.descriptors import Reader
from . import earlier
from .decoding import check_encoding
from .objects import is_frame, object_records, warn_if_path
from .records import ReadOptions, Record
from .unpacking import Unpacker, found_file, is_hidden

STANDARD_INPUT = "standard input"
EARLIER_OUTPUTS = "earlier outputs skipped"


class Source(Protocol):
    @property
    def name(self) -> str:
        """What messages call it."""

    @property
    def size(self) -> int:
        """Bytes on disk, or 0 if unknown."""

    @property
    def path(self) -> Path | None:
        """A regular file's absolute path. Such a source can be pickled, and read by another process."""

    def records(self, tally: Counter[str]) -> Iterator[Record]:
        """Stream the records, counting in `tally` what the summary should mention."""


def find_sources(
    inputs: object, options: ReadOptions, readers: Sequence[Reader], outputs: Sequence[Path], tally: Counter[str]
) -> list[Source]:
    """The sources of a text, a path, a record, a data frame, or an iterable of those. A `str` is never a path."""
    if options.encoding:
        check_encoding(options.encoding)
    finder = SourceFinder(options, tuple(readers), frozenset(filter(None, map(_identity, outputs))))
    if isinstance(inputs, str | bytes | os.PathLike | Mapping) or is_frame(inputs) or not isinstance(inputs, Iterable):
        inputs = [inputs]
    assert isinstance(inputs, Iterable)
    if isinstance(inputs, Sequence) and inputs and isinstance(inputs[0], str):
        warn_if_path(inputs[0])
    sources: list[Source] = []
    items = iter(inputs)
    for are_paths, group in groupby(items, lambda item: isinstance(item, os.PathLike)):
        if are_paths:
            sources += (source for path in group for source in finder.named(Path(path), tally))
        elif isinstance(inputs, Sequence):
            sources.append(ObjectSource(list(group), finder))
        else:  # a stream of texts may be longer than memory, so the rest waits for its turn
            return [*sources, ObjectSource(chain([next(group)], items), finder)]
    return sources


@dataclass(frozen=True)
class SourceFinder:
    """Finds the files under paths, and holds what reading them needs."""

    options: ReadOptions
    readers: tuple[Reader, ...]
    outputs: frozenset[tuple[int, int]]

    def named(self, path: Path, tally: Counter[str]) -> Iterator[Source]:
        if str(path) == "-":
            with suppress(OSError, ValueError, AttributeError):  # not every stand-in for it has a descriptor
                self._refuse_output(STANDARD_INPUT, sys.stdin.fileno())
            yield StreamSource(STANDARD_INPUT, None, self)
            return
        try:
            status = path.stat()
            self._refuse_output(str(path), path)
            if stat.S_ISDIR(status.st_mode):
                yield from self._folder(path, set(), tally)
            elif stat.S_ISREG(status.st_mode):
                earlier.read_head(path)  # an unreadable file is reported before the long work
                yield FileSource(str(path), status.st_size, path.resolve(), True, self)
            else:
                yield StreamSource(str(path), path, self)
        except OSError as error:
            raise NewwordError(f"cannot read {error.filename or path}: {error.strerror}") from None

    def _refuse_output(self, name: str, file: Path | int) -> None:
        if _identity(file) in self.outputs:
            raise NewwordError(f"{name} is both an input and an output: write to another file")

    def _folder(self, folder: Path, seen: set[Path], tally: Counter[str]) -> Iterator[Source]:
        resolved = folder.resolve()
        if resolved in seen:  # links can form a loop
            return
        seen.add(resolved)
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if is_hidden(entry.name):
                tally["hidden folders skipped" if entry.is_dir() else "hidden files skipped"] += 1
            elif entry.is_dir():
                yield from self._folder(Path(entry), seen, tally)
            elif not entry.is_file():
                tally["non-text files skipped"] += 1
            elif self._is_output(entry):
                tally[EARLIER_OUTPUTS] += 1
            else:
                path = Path(entry).resolve() if entry.is_symlink() else resolved / entry.name
                yield FileSource(entry.path.removeprefix(f".{os.sep}"), entry.stat().st_size, path, False, self)

    def _is_output(self, entry: os.DirEntry[str]) -> bool:
        """Whether a file in a folder is this run's output or an earlier one's."""
        if earlier.is_earlier_output(earlier.read_head(entry)):
            return True
        if not self.outputs or _identity(entry) not in self.outputs:
            return entry.name.lower().endswith(earlier.WORD_LISTS) and earlier.may_be_word_list(Path(entry))
        if not earlier.may_be_word_list(Path(entry)):
            raise NewwordError(f"{Path(entry)} is both an input and an output: write to another file")
        return True

    def read(self, name: str, path: Path | None, tally: Counter[str]) -> Iterator[Record]:
        """The records of a path, or of standard input."""
        unpacker = Unpacker(name, self.options, self.readers, tally)
        if path is None:
            if sys.stdin is None:
                raise NewwordError("standard input is closed: name a file")
            yield from unpacker.records(sys.stdin.buffer)
            return
        try:
            with open(path, "rb") as stream:
                yield from unpacker.records(stream)
        except OSError as error:
            raise NewwordError(f"cannot read {name}: {error.strerror}") from None


@dataclass(frozen=True)
class FileSource:
    name: str
    size: int
    path: Path
    named: bool
    finder: SourceFinder

    def records(self, tally: Counter[str]) -> Iterator[Record]:
        records = self.finder.read(self.name, self.path, tally)
        return records if self.named else found_file(records, self.name, tally)


@dataclass(frozen=True)
class StreamSource:
    """A pipe, or standard input. Only this process can read it, and only once."""

    name: str
    pipe: Path | None
    finder: SourceFinder
    size: int = 0
    path: None = None

    def records(self, tally: Counter[str]) -> Iterator[Record]:
        return self.finder.read(self.name, self.pipe, tally)


@dataclass(frozen=True)
class ObjectSource:
    """The caller's own texts, records and data frames."""

    items: Iterable[Any]
    finder: SourceFinder
    name: str = "the input"
    size: int = 0
    path: None = None

    def records(self, tally: Counter[str]) -> Iterator[Record]:
        for are_paths, items in groupby(self.items, lambda item: isinstance(item, os.PathLike)):
            if are_paths:
                for source in (source for path in items for source in self.finder.named(Path(path), tally)):
                    yield from source.records(tally)
            else:
                yield from object_records(items, self.name, self.finder.options, tally)


def _identity(file: os.PathLike[str] | int) -> tuple[int, int] | None:
    """What all the links to a regular file share."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
