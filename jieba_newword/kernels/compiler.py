"""Turns a kernel into object code. Only a first run imports this, and with it numba.

Left to itself, numba optimises and emits every helper, and then again inside each caller. Stopping it at LLVM's
intermediate code saves about a third of the time. That takes its private names, so pyproject.toml admits only the
releases that the tests have passed on.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate
from numba.extending import typeof_impl

from .entry import add_entry
from .processor import target_machine
from .signatures import Helper, Layout


class _IntermediateCode(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def object_code(function: Callable[..., Any], layouts: Sequence[Layout], symbol: str) -> bytes:
    """The function for this processor, under this name and with its helpers inlined."""
    with global_compiler_lock, _jit_enabled():
        translated = _translate(function, tuple(map(_numba_type, layouts)))
        library = _IntermediateCode(cpu_target.target_context.codegen(), symbol)
        entry = library.create_ir_module(symbol)
        add_entry(entry, translated, symbol)
        library.add_ir_module(entry)
        library.add_linking_library(translated.library)
        library.finalize()
        module = library._final_module
        for definition in (*module.functions, *module.global_variables):
            if definition.name != symbol and not definition.is_declaration:
                definition.linkage = "internal"
        machine = target_machine()
        tuning = llvm.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_unrolling = False  # most loops are short
        passes = llvm.create_pass_builder(machine, tuning)
        passes.getModulePassManager().run(module, passes)
        code: bytes = machine.emit_object(module)
        return code


@contextmanager
def _jit_enabled() -> Iterator[None]:
    """NUMBA_DISABLE_JIT is meant for the user's own functions, but numba also obeys it for `min` and the like."""
    disabled, numba.config.DISABLE_JIT = numba.config.DISABLE_JIT, False
    try:
        yield
    finally:
        numba.config.DISABLE_JIT = disabled


@cache
def _translate(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    typing, target = cpu_target.typing_context, cpu_target.target_context
    typing.refresh()
    target.refresh()
    flags = Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = flags.forceinline = True
    flags.noalias = True  # no array that a kernel writes overlaps another
    flags.error_model = "numpy"
    library = _IntermediateCode(target.codegen(), function.__name__)
    translated = compile_extra(typing, target, function, arguments, None, flags, {}, library)
    library.finalize()
    target.insert_user_function(function, translated.fndesc, [library])
    return translated


@typeof_impl.register(Helper)  # type: ignore[untyped-decorator]
def _type_of(helper: Helper, _context: Any) -> Any:
    return _callable_type(helper.function)


@cache
def _callable_type(function: Callable[..., Any]) -> Any:
    class Call(AbstractTemplate):  # type: ignore[misc]
        key = staticmethod(function)

        def generic(self, arguments: tuple[Any, ...], _keywords: Any) -> Any:
            return _translate(function, tuple(map(numba.types.unliteral, arguments))).signature

    return numba.types.Function(Call)


def _numba_type(layout: Layout) -> Any:
    element = numba.from_dtype(layout.dtype)
    return numba.types.Array(element, layout.dimensions, "C") if layout.dimensions else element
