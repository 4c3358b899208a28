"""Freedom: in how many surroundings a string turns up, and how jieba's cut meets it there."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import ENGINE_COLUMNS, Array, Statistic, Table, hookimpl, measure


def occurrences(table: Table) -> dict[str, Array]:
    """The n-gram generator brings these columns along; for other strings the engine runs again."""
    return measure(table.run.corpus, table["units"])


def freedom(table: Table) -> dict[str, Array]:
    entropies = table["left_entropy"], table["right_entropy"]
    return {"freedom": np.minimum(*entropies), "max_entropy": np.maximum(*entropies)}


def variety(table: Table) -> dict[str, Array]:
    av = np.minimum(table["left_av"], table["right_av"])
    return {"av": av, "nav": av.astype(float) ** 2 / np.maximum(table["count"], 1)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "the count, each side's neighbours, and the shares of occurrences that meet jieba's cut"
    yield Statistic("occurrences", summary, occurrences, ("units",), provides=ENGINE_COLUMNS)
    entropies, varieties = ("left_entropy", "right_entropy"), ("left_av", "right_av", "count")
    yield Statistic(
        "freedom", "the lesser and the greater entropy", freedom, entropies, provides=("freedom", "max_entropy")
    )
    yield Statistic("variety", "accessor variety, plain and normalised", variety, varieties, provides=("av", "nav"))
