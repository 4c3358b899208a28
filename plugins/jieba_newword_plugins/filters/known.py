"""Only the known word itself goes. One that contains a known word, as 充电桩 does, stays."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Settings, Table, hookimpl


def keep(table: Table) -> Array:
    return ~table["known"]


def applies(settings: Settings) -> bool:
    return not settings.include_known


@hookimpl
def newword_filters() -> Iterator[Filter]:
    summary = "drops the words of the main dictionary and of --known files, unless --include-known"
    yield Filter("known", summary, keep, ("known",), applies=applies, order=60)
