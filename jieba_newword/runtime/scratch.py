"""The scratch folder through which tasks pass anything large."""

import mmap
import pickle
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np

from ..arrays import Array

T = TypeVar("T")


@dataclass(frozen=True)
class Stored(Generic[T]):
    path: Path

    def load(self) -> T:
        with self.path.open("rb") as file:
            value: T = pickle.load(file)
        return value


@dataclass(frozen=True)
class Mapped:
    """An array on disk. Its pages count as this process's memory only while a view of it lives."""

    path: Path
    dtype: str
    shape: tuple[int, ...]

    def view(self, shared: bool = False) -> Array:
        # Copy-on-write, not read-only: a read-only array would make numba compile every kernel twice.
        with self.path.open("r+b" if shared else "rb") as file:
            pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_WRITE if shared else mmap.ACCESS_COPY)
        return np.ndarray(self.shape, self.dtype, pages)


@dataclass(frozen=True)
class Scratch:
    """Every file gets a new name, so a task that a cluster runs twice does no harm."""

    folder: Path

    def store(self, value: T) -> Stored[T]:
        path = self.folder / uuid.uuid4().hex
        with path.open("wb") as file:
            pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)
        return Stored(path)

    def map(self, array: Array) -> Mapped:
        path = self.folder / uuid.uuid4().hex
        path.write_bytes(np.ascontiguousarray(array).data if array.size else b"\0")  # an empty file cannot be mapped
        return Mapped(path, array.dtype.str, array.shape)
