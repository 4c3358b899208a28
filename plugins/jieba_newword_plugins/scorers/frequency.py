"""The count, after repeated lines are dropped."""

from collections.abc import Iterator

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    return table["count"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer("frequency", "the count", score, ("count",), threshold=5, growth=15)
