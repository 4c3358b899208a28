import subprocess
import sys

import numpy as np
import pytest

from jieba_newword.kernels.fingerprints import first_places, prints
from jieba_newword.kernels.tables import translated

EVERY_KERNEL = """
import importlib, pkgutil, sys
from jieba_newword import kernels
from jieba_newword.kernels.native import Kernel
modules = [module.name for module in pkgutil.iter_modules(kernels.__path__) if module.name not in ("compiler", "entry")]
members = [vars(importlib.import_module(f"{kernels.__name__}.{name}")).values() for name in modules]
found = {member for values in members for member in values if isinstance(member, Kernel)}
print(len([kernel._load() for kernel in found]) > 10, "numba" in sys.modules)
"""
ONE_KERNEL = """
import numba, numpy
from jieba_newword.kernels.tables import translated
print(translated(numpy.array([1, 5]), numpy.array([7, 8, 9])), numba.config.DISABLE_JIT)
"""
UNUSED_AHEAD = """
import pathlib, sys
from jieba_newword import discover
from jieba_newword.kernels import ahead
discover(pathlib.Path(sys.argv[1]))
print([name for name in ahead.KERNELS if not ahead.kernel_named(name)._native])
"""


def printed(program, *arguments):
    return subprocess.check_output([sys.executable, "-c", program, *arguments], text=True).strip()


def test_every_kernel_loads_from_the_cache_without_numba():
    printed(EVERY_KERNEL)
    assert printed(EVERY_KERNEL) == "True False"


def test_a_kernel_compiles_where_the_user_has_turned_numba_off(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.setenv("JIEBA_NEWWORD_CACHE", str(tmp_path))
    assert printed(ONE_KERNEL) == "[8 9] 1"


def test_what_is_compiled_ahead_is_what_a_run_calls(reviews, save):
    text = reviews.read_text(encoding="utf-8")
    with_near_copies = save("text.txt", text + text.replace("\n", "們\n"))
    assert printed(UNUSED_AHEAD, with_near_copies) == "[]"


def test_a_kernel_takes_any_integers_in_any_layout():
    strings = np.arange(1, 13, dtype=np.uint32).reshape(3, 4)
    assert prints(np.asfortranarray(strings, np.int64)).tolist() == prints(strings).tolist()


def test_an_array_of_the_wrong_shape_is_refused():
    with pytest.raises(TypeError, match="2 dimensions"):
        prints(np.arange(3))


def test_translating_is_taking_from_a_table():
    random = np.random.default_rng(0)
    text, table = random.integers(0, 200, (50, 7), np.uint32), random.integers(0, 1 << 20, 100, np.uint32)
    assert translated(text, table).tolist() == table.take(text, mode="clip").tolist()


def test_first_places_are_those_of_numpy():
    fingerprints = prints(np.random.default_rng(0).integers(1, 9, (300, 2)))
    assert first_places(fingerprints).tolist() == sorted(np.unique(fingerprints, return_index=True)[1])
