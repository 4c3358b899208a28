"""Cohesion: the least, over the cuts of S into A and B, of ln[p(S) / (p(A)·p(B))]. At most ln(N / count)."""

from collections.abc import Iterator

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    return table["cohesion"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer(
        "pmi", "the least pointwise mutual information over the cuts", score, ("cohesion",), threshold=6, growth=1.0
    )
