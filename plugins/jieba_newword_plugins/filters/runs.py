"""哈哈哈哈 and 好吃好吃 are emphasis, not words. 哔哩哔哩 is a name: its half is no known word."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Table, hookimpl


def keep(table: Table) -> Array:
    units = table["units"]
    echoes = (units[:, 2:] == units[:, :-2]) & (units[:, 2:] > 0)
    tripled = (echoes & (units[:, 2:] == units[:, 1:-1])).any(axis=1)
    pair_repeated = (echoes[:, 1:] & echoes[:, :-1]).any(axis=1)
    doubled = pair_repeated & (table["length"] == 4)
    if doubled.any():
        pair_repeated[doubled] = table.take(doubled)["piece_sizes"].max(axis=1) > 1
    kept: Array = ~(tripled | pair_repeated)
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    summary = "drops a character three times running, or a known pair twice"
    yield Filter("runs", summary, keep, ("units", "length", "piece_sizes"), order=20)
