"""min(LE, RE), the lesser entropy of the neighbours on the two sides. From 0 to ln(count)."""

from collections.abc import Iterator

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    return table["freedom"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer(
        "entropy",
        "the lesser of the left and right neighbours' entropies",
        score,
        ("freedom",),
        threshold=2.0,
        growth=0.6,
    )
