"""Against a long baseline, any word that a short window happens to hold twice looks like a rise."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Settings, Table, hookimpl

LEAST_TEXTS = 3


def keep(table: Table) -> Array:
    return table["texts"] >= LEAST_TEXTS


def applies(settings: Settings) -> bool:
    return settings.min_count is None


@hookimpl
def newword_filters() -> Iterator[Filter]:
    summary = "for `hot`: drops a word that fewer than three of the window's texts hold, unless --min-count is given"
    yield Filter("scarce", summary, keep, ("texts",), scope="rises", applies=applies, order=40)
