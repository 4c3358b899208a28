"""哈哈哈哈 and 好吃好吃 are emphasis, not words."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Table, hookimpl


def keep(table: Table) -> Array:
    units = table["units"]
    echoes = (units[:, 2:] == units[:, :-2]) & (units[:, 2:] > 0)
    tripled = (echoes & (units[:, 2:] == units[:, 1:-1])).any(axis=1)
    pair_repeated = (echoes[:, 1:] & echoes[:, :-1]).any(axis=1)
    kept: Array = ~(tripled | pair_repeated)
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    yield Filter("runs", "drops a character three times running, or a pair twice", keep, ("units",), order=20)
