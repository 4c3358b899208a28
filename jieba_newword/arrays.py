"""Text as arrays of code points and back, and what every stage does with arrays."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array: TypeAlias = NDArray[Any]
Columns: TypeAlias = dict[str, Array]
Block: TypeAlias = Callable[[], Mapping[str, Array]]
"""Loads the columns of some candidates."""
NEWLINE = ord("\n")


def code_points(text: str) -> Array:
    return np.array([text]).view(np.uint32)[: len(text)]


def as_lines(words: Sequence[str] | Array) -> Array:
    """The words' code points, with a line end before and after each."""
    return code_points("\n".join(["", *words, ""]))


def to_text(code_points: Array) -> str:
    if not len(code_points):
        return ""
    text: str = np.ascontiguousarray(code_points, np.uint32).view(f"U{len(code_points)}").item()
    return text


def to_matrix(words: Sequence[str] | Array) -> Array:
    """One row of code points a word, padded with zeros."""
    strings = np.array(words, dtype=str)
    return strings.view(np.uint32).reshape(len(strings), strings.itemsize // 4)


def to_words(matrix: Array) -> Array:
    return np.ascontiguousarray(matrix, np.uint32).view(f"U{matrix.shape[1]}")[:, 0].astype(object)


def objects(values: Sequence[object]) -> Array:
    return np.fromiter(values, object, len(values))


def is_in(words: Array, wanted: Container[str]) -> Array:
    """Whether each word is one of those wanted."""
    return np.fromiter(map(wanted.__contains__, words), bool, len(words)) if wanted else np.zeros(len(words), bool)


def spread(starts: Array, stops: Array) -> Array:
    """All the places in these spans, in order."""
    sizes = stops - starts
    places: Array = np.repeat(stops - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
    return places


def across(operation: np.ufunc, matrix: Array, dtype: DTypeLike | None = None) -> Array:
    """Each row reduced to one value, in order. On short rows, numpy's own `axis=1` takes several times as long."""
    reduced: Array = operation.reduce(np.ascontiguousarray(matrix.T), dtype=dtype)
    return reduced


def lengths_of(matrix: Array) -> Array:
    """Those of zero-padded rows."""
    return across(np.add, matrix != 0, np.int64)


def stable_order(numbers: Array) -> Array:
    """A stable `argsort` of small natural numbers, in a fraction of the time."""
    shift = len(numbers).bit_length()
    return np.sort(numbers << shift | np.arange(len(numbers))) & (1 << shift) - 1
