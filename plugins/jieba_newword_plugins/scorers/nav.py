"""Normalised accessor variety, AV² / count. From near 0 to the count."""

from collections.abc import Iterator

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    return table["nav"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer("nav", "accessor variety squared, over the count", score, ("nav",), threshold=5, growth=10)
