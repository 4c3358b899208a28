"""What tables and JSON share: matching column names, and making a record of a row's cells."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from ..errors import NewwordError
from .dates import is_blank, parse_day
from .records import MissingColumnError, ReadOptions, Record

MAX_DEPTH = 200
TOO_DEEP = f"values are nested more than {MAX_DEPTH} deep: flatten them"
LISTS = (list, tuple)
LETTER = re.compile(r"[^\W\d_]")
SURROGATE = re.compile("[\ud800-\udfff]")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A column name without what people do not see: case, width, spaces round it, a BOM."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("\ufeff", "").casefold().split())


def missing_column(where: str, name: str, present: Iterable[str]) -> MissingColumnError:
    choices = ", ".join(repr(column[:30]) for column in islice(filter(str.strip, present), 30))
    remedy = f"choose from {choices}" if choices else "it has no named columns, so leave the option out"
    return MissingColumnError(f"{where} has no column {name!r}: {remedy}")


def make_record(cells: Iterable[object], when: object, options: ReadOptions, tally: Counter[str]) -> Record | None:
    """A row's text cells, a line each, or None if it has none. `when` is its cell in the time column."""
    text = "\n".join(_texts(cells, 0)).replace("\r\n", "\n").replace("\r", "\n")
    if not text:
        return None
    # Sites cut texts in the middle of an emoji, and the half that is left cannot be written out again.
    text, halves = SURROGATE.subn("\ufffd", text)
    if halves:
        tally["broken characters replaced"] += halves
    if not options.time_column:
        return Record(text)
    if is_blank(when):
        tally["rows without a date"] += 1
        return Record(text)
    return Record(text, parse_day(when))


def _texts(values: Iterable[object], depth: int) -> Iterator[str]:
    if depth > MAX_DEPTH:
        raise NewwordError(TOO_DEEP)
    for value in values:
        if isinstance(value, str):
            if LETTER.search(value):  # so that a number is no more text in CSV than it is in a workbook
                yield value.strip()
        elif isinstance(value, LISTS):
            yield from _texts(value, depth + 1)
        elif isinstance(value, Mapping):
            yield from _texts(value.values(), depth + 1)
