"""The words that the user never wants to see again."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl


def keep(table: Table) -> Array:
    blocked = table.run.lists.blocked_in_lower_case
    if not blocked:
        return np.ones(len(table), bool)
    return np.array([word.lower() not in blocked for word in table["word"]])


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter(
        "blocked", "drops the words of --block files, and those rejected in --labels", keep, ("word",), order=65
    )
