"""What tables, JSON and data frames share: making a record of each row."""

import pickle
import re
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from itertools import chain, islice
from typing import TypeGuard

import numpy as np

from ..errors import NewwordError
from .dates import DateColumn, is_blank
from .records import Division, ReadOptions, Record

MAX_DEPTH = 200
TOO_DEEP = f"values are nested more than {MAX_DEPTH} deep: flatten them"
LETTER = re.compile(r"[^\W\d_]")
SURROGATE = re.compile("[\ud800-\udfff]")
HELD_BYTES = 8 << 20
COVERED_SHARE, REPEATED_SHARE, TRIED_ITEMS = 0.5, 0.8, 200
"""Tokens make up this much of their text, as keywords do not, and so many of the first ones stand in it."""

Row = tuple[int, Collection[object], object, object]
"""A row's number, its cells of text, and its cells in the time column and the id column."""


def row_records(rows: Iterable[Row], where: str, options: ReadOptions, tally: Counter[str]) -> Iterator[Record]:
    """A record for each row, even one without text, so that documents are numbered as the user's rows are.

    `where` precedes a row's number in messages.
    """
    dates = DateColumn()
    if options.time_column:
        rows = _settled(iter(rows), dates)
    for number, cells, when, key in rows:
        try:
            text = _text(cells, tally)
            day = dates.read(_decoded(when, tally)) if text and options.time_column else None
        except NewwordError as error:
            raise NewwordError(f"{where} {number}: {error}") from None
        if text and options.time_column and day is None:
            tally["rows without a date"] += 1
        yield Record(text, day, Division.WHOLE, None if key is None else _key(_decoded(key, tally)))


def _settled(rows: Iterator[Row], dates: DateColumn) -> Iterator[Row]:
    """The same rows. From a date like 03/04/2023 on, they wait until another says whether the day comes first."""
    for row in rows:
        if not dates.is_open(row[2]):
            yield row
            continue
        with tempfile.SpooledTemporaryFile(HELD_BYTES) as held:
            count = 0
            for number, cells, when, key in chain([row], rows):
                pickle.dump((number, list(cells), when, key), held)
                count += 1
                dates.learn(when)
                if dates.is_settled:
                    break
            held.seek(0)
            yield from (pickle.load(held) for _ in range(count))


def _text(cells: Collection[object], tally: Counter[str]) -> str:
    """The cells that hold text, a line each."""
    return well_formed("\n".join(_texts(cells, tally, 0)), tally)


def well_formed(text: str, tally: Counter[str]) -> str:
    """The text with plain line ends, and no character that cannot be written."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        text.encode("utf-16-le")  # several times faster than the search
    except UnicodeEncodeError:
        # Sites cut texts in the middle of an emoji, and the half that is left cannot be written out again.
        text, halves = SURROGATE.subn("\ufffd", text)
        tally["broken characters replaced"] += halves
    return text


def _texts(values: Collection[object], tally: Counter[str], depth: int) -> list[str]:
    if depth > MAX_DEPTH:
        raise NewwordError(TOO_DEEP)
    texts = []
    beside = None
    for value in values:
        if isinstance(value, str):
            if LETTER.search(value):  # so that a number is no more text in CSV than it is in a workbook
                texts.append(value.strip())
        elif isinstance(value, Mapping):
            texts += _texts(value.values(), tally, depth + 1)
        elif isinstance(value, bytes):
            texts += _texts([_decoded(value, tally)], tally, depth)
        elif is_list(value):
            beside = strings_in(values) if beside is None else beside
            texts += [] if is_tokens_of(value, beside, tally) else _texts(value, tally, depth + 1)
    return texts


def is_list(value: object) -> TypeGuard[Collection[object]]:
    """A data frame may hold one as an array or a set. An array of numbers, such as an embedding, is one value."""
    if isinstance(value, np.ndarray):
        return value.ndim > 0 and value.dtype.kind in "OUST"
    return isinstance(value, Collection) and not isinstance(value, (str, bytes, Mapping, Enum))


def strings_in(cells: Iterable[object]) -> list[str]:
    return [cell for cell in cells if isinstance(cell, str)]


def is_tokens_of(items: Collection[object], texts: list[str], tally: Counter[str]) -> bool:
    """Whether a list is one of these texts again, in pieces. Mined, each wrong token would stand alone as a word."""
    size = sum(map(len, strings_in(items))) if texts else 0
    tried = list(islice(items, TRIED_ITEMS))
    for text in texts:
        if 0 < COVERED_SHARE * len(text) <= size:
            repeated = sum(token in text for token in filter(None, strings_in(tried)))
            if repeated >= REPEATED_SHARE * len(tried):
                tally["lists of tokens skipped beside their text"] += 1
                return True
    return False


def _decoded(cell: object, tally: Counter[str]) -> object:
    """Hive and Impala write Parquet's strings as bare bytes."""
    try:
        return cell.decode() if isinstance(cell, bytes) else cell
    except UnicodeDecodeError:
        tally["binary cells skipped that are not UTF-8"] += 1
        return None


def _key(cell: object) -> str | None:
    if isinstance(cell, float) and cell.is_integer():  # a workbook holds every number as a float
        return str(int(cell))
    key = SURROGATE.sub("\ufffd", str(cell).strip())
    return key if key and (isinstance(cell, str) or not is_blank(cell)) else None
