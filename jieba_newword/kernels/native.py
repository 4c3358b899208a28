"""The `@kernel` decorator. A kernel is compiled once for this machine, and runs without the GIL.

Later runs load its object code from the cache with llvmlite alone: importing numba takes longer than a short run.
A kernel allocates nothing, checks no index, and returns up to eight integers.
"""

import ctypes
import hashlib
import inspect
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast, get_args

import llvmlite
import llvmlite.binding as llvm
import numpy as np

from ..runtime import cache as files
from . import ahead, processor
from .signatures import F, Layout

compile_listeners: list[Callable[[str], None]] = []
"""Told the name of each kernel that has to be compiled, since a first run takes a while."""
_loading = threading.Lock()
_Results = ctypes.c_int64 * 8


class Kernel:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        annotations = dict(inspect.get_annotations(function))
        returned = annotations.pop("return")
        self._results = len(get_args(returned)) or int(returned is int)
        self._layouts = list(map(Layout.of, annotations.values()))
        self._arrays = [(place, *layout) for place, layout in enumerate(self._layouts) if layout.dimensions]
        self._native: Any = None

    def __call__(self, *arguments: Any) -> Any:
        """An array of another type or order is copied, so one that the kernel writes must be as declared."""
        given = list(arguments)
        for place, dtype, dimensions in self._arrays:
            given[place] = array = np.ascontiguousarray(given[place], dtype)
            if array.ndim != dimensions:
                raise TypeError(f"{self._name} takes an array of {dimensions} dimensions, not of {array.ndim}")
        results = _Results()
        if (self._native or self._load())(results, *given):
            raise RuntimeError(f"the kernel {self._name} failed")
        return results[0] if self._results == 1 else tuple(results[: self._results]) or None

    def object_code(self) -> bytes:
        code: bytes | None = files.load(self._file())
        if code is None:
            ahead.start()
            for listener in compile_listeners:
                listener(self._function.__name__)
            from .compiler import object_code

            code = object_code(self._function, self._layouts, self._name)
            files.store(self._file(), code)
        return code

    def _load(self) -> Any:
        with _loading:
            if not self._native:
                engine = _engine()
                engine.add_object_file(llvm.ObjectFileRef.from_data(self.object_code()))
                engine.finalize_object()
                prototype = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, *map(_c_type, self._layouts))
                self._native = prototype(engine.get_function_address(self._name))
            return self._native

    def _file(self) -> str:
        return f"{self._name}-{_stamp()}.kernel"


def kernel(function: F) -> F:
    """A loop that Python calls."""
    return cast(F, Kernel(function))


def _c_type(layout: Layout) -> Any:
    return ctypes.py_object if layout.dimensions else np.ctypeslib.as_ctypes_type(layout.dtype)


@cache
def _engine() -> Any:
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), processor.target_machine())


@cache
def _stamp() -> str:
    key = repr((files.source_stamp(Path(__file__).parent), llvmlite.__version__, processor.description()))
    return hashlib.sha256(key.encode()).hexdigest()[:16]
