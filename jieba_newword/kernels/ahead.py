"""Compiling ahead. numba uses one core, so on a first run a second process compiles kernels too.

It only fills the cache. Whatever it has not reached, the run compiles itself.
"""

import atexit
import gc
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from ..runtime.folders import cache_folder
from ..runtime.memory import usable_cores

KERNELS = (
    "count.walk",
    "encode._read_in_context",
    "cut.mark",
    "match.sample_occurrences",
    "gather.gather",
    "trees.add_trees",
    "gru.update",
    "gru.reset",
    "gru.add_inputs",
    "fingerprints._part_prints",
    "encode.tally_units",
    "encode.encode",
    "sketches.sketch_lines",
    "sketches.mark_near_copies",
    "cut.clauses_with",
)
"""The slow ones first, and then those needed last, so that the two processes meet over a quick one."""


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


if __name__ == "__main__":
    gc.disable()
    for name in KERNELS:
        kernel_named(name).object_code()
