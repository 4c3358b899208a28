"""How kernels are declared. Their annotations are their signatures."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast, get_args

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])
S = TypeVar("S", bound=np.generic)
Vector: TypeAlias = np.ndarray[tuple[int], np.dtype[S]]
Matrix: TypeAlias = np.ndarray[tuple[int, int], np.dtype[S]]


class Layout(NamedTuple):
    """An argument's element type, and its dimensions. A number has none."""

    dtype: np.dtype[Any]
    dimensions: int

    @classmethod
    def of(cls, annotation: Any) -> "Layout":
        if annotation in (int, float, bool):
            return cls(np.dtype(np.float64 if annotation is float else np.int64), 0)
        shape, element = get_args(annotation)
        return cls(np.dtype(*get_args(element)), len(get_args(shape)))


@dataclass(frozen=True)
class Helper:
    function: Callable[..., Any]


def helper(function: F) -> F:
    """A function that only kernels call. It takes its types from them."""
    return cast(F, Helper(function))
