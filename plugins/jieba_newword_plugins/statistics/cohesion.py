"""Cohesion: how much more often a string's parts meet than chance would have them."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, across, hookimpl


def parts(table: Table) -> dict[str, Array]:
    prefixes, suffixes = table.run.corpus.count_parts(table["units"])
    return {"prefix_counts": prefixes, "suffix_counts": suffixes}


def cohesion(table: Table) -> dict[str, Array]:
    """The least PMI over the cuts. One unit has no cut, and gets the most that its count allows."""
    count = np.maximum(table["count"], 1).astype(float)
    products = np.zeros(table["prefix_counts"].shape)
    np.multiply(table["prefix_counts"][:, :-1], table["suffix_counts"][:, 1:], products[:, 1:], dtype=float)
    chance = across(np.maximum, products)
    return {"cohesion": np.log(count * table.run.corpus.size / np.where(chance > 0, chance, count**2))}


def minmi3(table: Table) -> dict[str, Array]:
    return {"minmi3": table["cohesion"] + 2 * np.log(np.maximum(table["count"], 1))}


def ami(table: Table) -> dict[str, Array]:
    corpus, length = table.run.corpus, table["length"]
    log_rate = np.log(np.maximum(table["count"], 1) / corpus.size)
    unit_logs = np.log(np.maximum(corpus.unit_counts.take(table["units"]), 1) / corpus.size)
    average = (log_rate - across(np.add, unit_logs * (table["units"] > 0))) / length
    return {"ami": np.where(length > 1, average, -log_rate)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    counts = ("prefix_counts", "suffix_counts")
    yield Statistic("parts", "the count of each prefix and suffix", parts, ("units",), provides=counts, shown=False)
    yield Statistic("cohesion", "the least PMI over the cuts", cohesion, ("count", *counts), provides=("cohesion",))
    yield Statistic("minmi3", "cohesion with the count cubed", minmi3, ("cohesion", "count"), provides=("minmi3",))
    yield Statistic("ami", "mutual information a unit", ami, ("count", "units", "length"), provides=("ami",))
