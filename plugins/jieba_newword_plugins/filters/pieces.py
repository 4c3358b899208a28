"""人工智 is always followed by 能: a string with one neighbour on a side is only a piece of a longer one."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Table, hookimpl


def keep(table: Table) -> Array:
    return table["av"] > 1


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter("pieces", "drops what occurs only inside one longer string", keep, ("av",), order=10)
