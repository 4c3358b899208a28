"""The `@kernel` decorator: numba without the GIL, cached in the product's own checksummed files.

numba's own cache fails at import where nothing is writable, trusts a damaged file, and misses a change
in a function that a kernel calls from another module. Replacing it takes numba's private names, so
pyproject.toml admits only the releases that the tests have passed on.
"""

import hashlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from ..runtime import cache
from . import ahead

F = TypeVar("F", bound=Callable[..., Any])
STAMP = cache.source_stamp(Path(__file__).parent)
compile_listeners: list[Callable[[str], None]] = []
"""Told the name of each kernel that has to be compiled, since a first run takes a while."""


class _Cache(NullCache):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)  # all that loading needs; a full refresh of the context takes a third of a second
        if saved := cache.load(self._file(signature, context.codegen())):
            return CompileResult._rebuild(context, *saved)
        ahead.start()
        for listener in compile_listeners:
            listener(self._name)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        cache.store(self._file(signature, compiled.codegen), dumps(compiled._reduce()))

    def _file(self, signature: Any, codegen: Any) -> str:
        key = repr((STAMP, sys.version, numba.__version__, signature, codegen.magic_tuple()))
        return f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.kernel"


def kernel(function: F) -> F:
    """A loop that Python calls."""
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    compiled._cache = _Cache(function.__name__)
    typed: F = compiled
    return typed


def helper(function: F) -> F:
    """A function that only kernels call. It allocates nothing, so it can skip numba's reference counting."""
    compiled = numba.njit(error_model="numpy", no_cfunc_wrapper=True, no_cpython_wrapper=True, _nrt=False)(function)
    compiled.get_call_template = partial(_without_literals, compiled.get_call_template)
    typed: F = compiled
    return typed


def _without_literals(template_for: Callable[..., Any], arguments: Any, keywords: Any) -> Any:
    """numba would compile a helper again for each constant that it is called with."""
    return template_for(tuple(map(numba.types.unliteral, arguments)), keywords)
