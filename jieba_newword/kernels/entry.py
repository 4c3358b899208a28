"""The C function through which Python calls a kernel. It takes numpy's array objects as they are."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.np.arrayobj import populate_array

ARRAY_FIELDS = ir.LiteralStructType([cgutils.voidptr_t, cgutils.int32_t, *[cgutils.intp_t.as_pointer()] * 2])
"""After an array's object header, in numpy's stable layout: its data, its dimensions, its shape and its strides."""


def add_entry(module: ir.Module, translated: Any, symbol: str) -> None:
    """The function takes room for the results and then the arguments, and returns whether the kernel raised."""
    target = cpu_target.target_context
    kinds, returned = translated.signature.args, translated.signature.return_type
    parameters = [cgutils.voidptr_t if _is_array(kind) else target.get_value_type(kind) for kind in kinds]
    entry = ir.Function(module, ir.FunctionType(cgutils.int32_t, [cgutils.voidptr_t, *parameters]), symbol)
    builder = ir.IRBuilder(entry.append_basic_block())
    room, *given = entry.args
    arguments = [_unpacked(builder, kind, value) for kind, value in zip(kinds, given, strict=True)]
    callee = target.declare_function(module, translated.fndesc)
    status, results = target.call_conv.call_function(builder, callee, returned, kinds, arguments)
    builder.store(results, builder.bitcast(room, results.type.as_pointer()))
    builder.ret(builder.zext(status.is_error, cgutils.int32_t))


def _unpacked(builder: ir.IRBuilder, kind: Any, value: ir.Value) -> ir.Value:
    if not _is_array(kind):
        return value
    target = cpu_target.target_context
    fields = builder.bitcast(builder.gep(value, [cgutils.intp_t(object.__basicsize__)]), ARRAY_FIELDS.as_pointer())
    data, _, shape, strides = cgutils.unpack_tuple(builder, builder.load(fields))

    def sizes(pointer: ir.Value) -> list[ir.Value]:
        return [builder.load(builder.gep(pointer, [cgutils.intp_t(axis)])) for axis in range(kind.ndim)]

    array = target.make_array(kind)(target, builder)
    element = target.get_data_type(kind.dtype)
    data = builder.bitcast(data, element.as_pointer())
    populate_array(array, data, sizes(shape), sizes(strides), target.get_abi_sizeof(element), None)
    return array._getvalue()


def _is_array(kind: Any) -> bool:
    return isinstance(kind, numba.types.Array)
