"""The words that the user never wants to see again."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl


def keep(table: Table) -> Array:
    blocked = table.run.lists.blocked
    return np.array([word not in blocked for word in table["word"]]) if blocked else np.ones(len(table), bool)


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter(
        "blocked", "drops the words of --block files, and those rejected in --labels", keep, ("word",), order=65
    )
