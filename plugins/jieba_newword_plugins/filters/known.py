"""Only the known word itself goes. One that contains a known word, as 充电桩 does, stays."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Table, hookimpl


def keep(table: Table) -> Array:
    return ~table["known"]


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter("known", "drops the words of the main dictionary and of --known files", keep, ("known",), order=60)
