"""MinMI³: the least, over the cuts of S into A and B, of ln[p(S)·c(S)² / (p(A)·p(B))]. Unbounded."""

from collections.abc import Iterator

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    return table["minmi3"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer("minmi3", "cohesion that favours frequent strings", score, ("minmi3",), threshold=10, growth=2.5)
