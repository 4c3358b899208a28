"""哈哈哈哈 and 好吃好吃 are emphasis, not words. 哔哩哔哩 is a name: its half makes no sense alone."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Table, hookimpl

RARE = 200
"""In jieba's dictionary, a character with a lower frequency is hardly a word."""


def keep(table: Table) -> Array:
    units = table["units"]
    echoes = (units[:, 2:] == units[:, :-2]) & (units[:, 2:] > 0)
    tripled = (echoes & (units[:, 2:] == units[:, 1:-1])).any(axis=1)
    pair_repeated = (echoes[:, 1:] & echoes[:, :-1]).any(axis=1)
    doubled = pair_repeated & (table["length"] == 4)
    if doubled.any():
        pair_repeated[doubled] = _has_readable_half(table.take(doubled))
    kept: Array = ~(tripled | pair_repeated) | (table["title_count"] > 0)
    return kept


def _has_readable_half(table: Table) -> Array:
    """Whether the half is a known word, as 好吃 is, or two of them, as 笑死 is."""
    frequencies = table.run.lexicon.simplified.frequencies[table["piece_entries"][:, :2]]
    readable: Array = (table["pieces"] < 4) | (frequencies >= RARE).all(axis=1)
    return readable


@hookimpl
def newword_filters() -> Iterator[Filter]:
    summary = "drops a character three times running, or words said twice"
    yield Filter("runs", summary, keep, ("units", "length", "pieces", "piece_entries", "title_count"), order=20)
