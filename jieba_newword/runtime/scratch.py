"""The scratch folder through which tasks pass anything large."""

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

    def view(self, shared: bool = False) -> Array:
        # Copy-on-write, not read-only: a read-only array would make numba compile every kernel twice.
        return np.asarray(np.load(self.path, mmap_mode="r+" if shared else "c"))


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
        path = self.folder / f"{uuid.uuid4().hex}.npy"
        np.save(path, array)
        return Mapped(path)
