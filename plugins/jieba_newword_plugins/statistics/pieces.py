"""The pieces that jieba's dictionary cuts a candidate into."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, lengths_of

COLUMNS = ("piece_sizes", "piece_entries", "piece_weights", "pieces")


def pieces(table: Table) -> dict[str, Array]:
    split = table.run.lexicon.simplified.split(table["characters"])
    return dict(zip(COLUMNS, (split.sizes, split.entries, split.weights, lengths_of(split.sizes)), strict=True))


def piece_tags(table: Table) -> dict[str, Array]:
    dictionary = table.run.lexicon.simplified
    return {"piece_tags": np.array(dictionary.tag_names)[dictionary.tags[table["piece_entries"]]]}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "the best cut into two pieces or more: their sizes, entries, log probabilities and number"
    yield Statistic("pieces", summary, pieces, ("characters",), provides=COLUMNS, shown=False)
    summary = "jieba's tag of each piece"
    yield Statistic("piece_tags", summary, piece_tags, ("piece_entries",), provides=("piece_tags",), shown=False)
