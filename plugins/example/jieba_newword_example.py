"""A third-party scorer: cohesion + weight · freedom. Install this folder, then pass `--scorer blend`."""

from collections.abc import Iterator

from jieba_newword import Array, Option, Scorer, Table, hookimpl


def score(table: Table, weight: float) -> Array:
    return table["cohesion"] + weight * table["freedom"]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer(
        "blend",
        "cohesion plus a multiple of freedom",
        score,
        requires=("cohesion", "freedom"),
        options=(Option("weight", 2.0, "how much freedom counts beside cohesion"),),
        threshold=8,
    )
