"""Compiling ahead. numba uses one core, so on a first run a second process starts with the kernels needed last.

It only fills the cache. Whatever it has not reached, or gets wrong, the run compiles itself.
"""

import atexit
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

import numba

from ..runtime.folders import cache_folder
from ..runtime.memory import usable_cores

SIGNATURES = {
    "match.sample_occurrences": "u4[] i8[][] b1[] i8[] i8 i8[][] i8[][]",
    "trees.add_trees": "f4[][] i8[][] f4[][] f4[][] f4[]",
    "count.walk": "u4[][] u8[] i8[][] i8 i8 i8 i8 i8[][] u8[] i8[] u4[] u4[][] i8[][] f4[][] i8[][]",
    "count.gather": "u4[] i8 i8[] i8 i8 b1[] u4[][]",
    "encode.encode": "u4[] u1[] u1[] u1[] b1[] b1 u4[] i8[][]",
    "cut.mark": "u4[] u1[] i8[][] f8[] f8[][] u1[][] u1[]",
    "cut.joinable": "u4[] b1[] u4[]",
    "encode._read_in_context": "u4[] u1[]",
}
"""Each kernel's arguments, in numba's short names, with [] for each dimension."""


@cache
def start() -> None:
    """Once for a process, which takes the second one with it when it ends."""
    if usable_cores() < 2 or getattr(sys, "frozen", False) or sys.argv[:1] == [__file__]:
        return
    with suppress(OSError):
        process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=cache_folder(),  # not the user's folder, from which -m would import
            env=os.environ | {"JIEBA_NEWWORD_CACHE": str(cache_folder().resolve())},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        atexit.register(process.wait)
        atexit.register(process.kill)


def kernel_named(name: str) -> Any:
    module, function = name.split(".")
    return getattr(import_module(f".{module}", __package__), function)


def argument_types(signature: str) -> tuple[Any, ...]:
    return tuple(map(_argument_type, signature.split()))


def _argument_type(name: str) -> Any:
    scalar = getattr(numba.types, name.rstrip("[]"))
    return numba.types.Array(scalar, name.count("[]"), "C") if name.endswith("[]") else scalar


if __name__ == "__main__":
    for name, signature in SIGNATURES.items():
        kernel_named(name).compile(argument_types(signature))
