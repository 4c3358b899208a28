"""Accessor variety, min(LAV, RAV): the distinct neighbours on the poorer side. From 1 to the count."""

from collections.abc import Iterator

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    return table["av"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer("av", "the lesser number of distinct neighbours", score, ("av",), threshold=8, growth=15)
