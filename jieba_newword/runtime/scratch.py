"""Where tasks put what they pass on: in memory while that is little, and then in a scratch folder."""

import math
import mmap
import pickle
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np

from ..arrays import Array
from ..errors import NewwordError
from .private import PrivateFolder

T = TypeVar("T")
ROOM = 8 << 20
"""Bytes. A run on a page of text stays within this, and so never touches the disk."""
SMALL_ARRAYS = 1 << 15
"""Bytes. Pickling so few would take longer than the work on them."""


@dataclass(frozen=True)
class Stored(Generic[T]):
    """A value's file, its pickle, or a tuple of the value itself."""

    place: Path | bytes | tuple[T]

    def load(self) -> T:
        if isinstance(self.place, tuple):
            return self.place[0]
        value: T = pickle.loads(self.place if isinstance(self.place, bytes) else self.place.read_bytes())
        return value


@dataclass(frozen=True, eq=False)
class Mapped:
    """An array, or its file, whose pages count as this process's memory only while a view of it lives."""

    place: Array | Path
    dtype: str
    shape: tuple[int, ...]

    def view(self, shared: bool = False) -> Array:
        """Only a `shared` view may be written to."""
        if not isinstance(self.place, Path):
            return self.place
        with self.place.open("r+b" if shared else "rb") as file:
            pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_WRITE if shared else mmap.ACCESS_READ)
        return np.ndarray(self.shape, self.dtype, pages)


class Scratch:
    """Every file gets a new name, so a task that a cluster runs twice does no harm."""

    def __init__(self, parent: Path | None, shared: bool) -> None:
        """Workers can see only files, so a `shared` scratch keeps nothing in memory."""
        self._parent = parent
        self._shared = shared
        self._room = 0 if shared else ROOM
        self._lock = threading.Lock()
        self._private: PrivateFolder | None = None
        self._folder: Path | None = None
        self.is_open = True
        if parent or shared:
            self.folder()  # a bad place is reported before the work

    def __getstate__(self) -> dict[str, Any]:
        """A worker's copy leaves the folder to its owner."""
        return {"_folder": self._folder, "_shared": True, "_room": 0, "_private": None, "is_open": True}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    @property
    def in_memory(self) -> bool:
        return self._room > 0

    def folder(self) -> Path:
        with self._lock:
            if self._folder is None:
                self.check_open()
                try:
                    self._private = PrivateFolder(self._parent)
                except OSError as error:
                    remedy = "choose another place with --workdir"
                    raise NewwordError(f"cannot make a scratch folder ({error}): {remedy}") from None
                self._folder = self._private.path
            return self._folder

    def store(self, value: T) -> Stored[T]:
        if (size := _array_bytes(value)) < SMALL_ARRAYS and self._fits(int(size)):
            return Stored((_copied(value),))
        pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        return Stored(pickled if self._fits(len(pickled)) else self._write(pickled))

    def share(self, value: T) -> Stored[T]:
        """For what every task reads and none changes. Threads get the value itself, and workers its file."""
        return self.store(value) if self._shared else Stored((value,))

    def map(self, array: Array) -> Mapped:
        if self._fits(array.nbytes):
            return Mapped(array.copy(), array.dtype.str, array.shape)
        content = np.ascontiguousarray(array).data if array.size else b"\0"  # an empty file cannot be mapped
        return Mapped(self._write(content), array.dtype.str, array.shape)

    def discard(self, *spent: "Stored[Any] | Mapped") -> None:
        """Delete the files that no task will read again, which lowers the folder's peak."""
        for item in spent:
            if isinstance(item.place, Path):
                with suppress(OSError):  # Windows keeps a file that is still mapped, until the folder goes
                    item.place.unlink()

    def check_open(self) -> None:
        if not self.is_open:
            raise NewwordError("this result is closed, and its text gone: save or load it before closing it")

    def close(self) -> None:
        with self._lock:
            self.is_open = False
        if self._private:
            self._private.remove()

    def _fits(self, size: int) -> bool:
        with self._lock:
            self._room -= size
            return self.in_memory

    def _write(self, content: bytes | memoryview) -> Path:
        path = self.folder() / uuid.uuid4().hex
        path.write_bytes(content)
        return path


def _array_bytes(value: object) -> float:
    """Of an array, or of a tuple of them. Anything else counts as endless."""
    if isinstance(value, tuple):
        return sum(map(_array_bytes, value))
    return value.nbytes if isinstance(value, np.ndarray) else math.inf


def _copied(value: Any) -> Any:
    """A named tuple stays one."""
    return tuple.__new__(type(value), map(_copied, value)) if isinstance(value, tuple) else value.copy()
