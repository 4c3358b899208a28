"""GPT-4 is a name. Hundreds of strings such as BUG-1042 are the numbers of a catalogue, and as endless as any."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Option, Table, hookimpl

NUMBERED = re.compile(r"([A-Za-z]+)-[0-9][-0-9A-Za-z]*")


def keep(table: Table, most: int) -> Array:
    series = [match[1] if (match := NUMBERED.fullmatch(word)) else None for word in table["word"]]
    sizes = Counter(series)
    return np.array([prefix is None or sizes[prefix] <= most for prefix in series])


@hookimpl
def newword_filters() -> Iterator[Filter]:
    option = Option("most", 30, "the most numbered names that may share their letters")
    yield Filter("serials", "drops serial numbers such as BUG-1042", keep, ("word",), (option,), late=True, order=72)
