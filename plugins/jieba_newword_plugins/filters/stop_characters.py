"""Particles that open or close no word. They count only where they stand alone, so 目的地址 and 了解度 stay."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, data_file, hookimpl


def keep(table: Table) -> Array:
    lines = data_file("stop_characters.tsv").read_text(encoding="utf-8").splitlines()
    stops = {place: list(map(ord, characters)) for place, characters in (line.split("\t") for line in lines)}
    characters, sizes, rows = table["characters"], table["piece_sizes"], np.arange(len(table))
    opens = np.isin(characters[:, 0], stops["first"]) & (sizes[:, 0] == 1)
    closes = np.isin(characters[rows, table["length"] - 1], stops["last"]) & (sizes[rows, table["pieces"] - 1] == 1)
    kept: Array = ~(opens | closes) | (table["dictionary_frequency"] > 0)
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    requires = ("characters", "length", "piece_sizes", "pieces", "dictionary_frequency")
    yield Filter("stop_characters", "drops what starts or ends with a particle such as 的", keep, requires, order=30)
