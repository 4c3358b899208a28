"""A string whose ends almost never meet those of dictionary words straddles two words.

Not always: jieba reads 甄嬛传播出 as 甄/嬛/传播/出. So a string that is both cohesive and free stays.
"""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Option, Table, hookimpl


def keep(table: Table, share: float, freedom: float, ami: float) -> Array:
    kept: Array = (table["aligned"] >= share) | ((table["freedom"] >= freedom) & (table["ami"] >= ami))
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    options = (
        Option("share", 0.2, "the least share of occurrences that start and end where dictionary words do"),
        Option("freedom", 1.5, "with this much freedom and the ami below, a string stays anyway"),
        Option("ami", 3.0, "see freedom"),
    )
    summary = "drops what nearly always cuts into a known word"
    yield Filter("misaligned", summary, keep, ("aligned", "freedom", "ami"), options, order=15)
