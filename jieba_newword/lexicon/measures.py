"""The units of measure, which several filters and hot words consult."""

from functools import cache

from ..runtime.folders import data_file


@cache
def measure_words() -> tuple[str, ...]:
    return tuple(data_file("measure_words.txt").read_text(encoding="utf-8").split())
