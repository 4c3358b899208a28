"""The caller's own texts, mappings and data frames."""

import os
import re
import sys
import traceback
import warnings
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping
from itertools import chain, count, repeat
from numbers import Number
from typing import Any

from ..errors import NewwordError
from .columns import choose_columns, count_names, fold
from .dates import is_blank
from .fields import FieldPicker
from .records import ReadOptions, Record
from .rows import Row, row_records, well_formed

SLICE_ROWS = 50_000
"""A frame's columns become lists a slice at a time, since a list copies the text."""
CHUNK_CHARACTERS = 500_000
LINE = re.compile(r"[^\r\n]*\r?\n|[^\r\n]+")
LONGEST_PATH = 1024
PATH_LIKE = re.compile(r"(?!\w+://)(?:[ -~]*\.[A-Za-z][A-Za-z0-9]{0,6}|[!-~]*[/\\*][!-~]*)")
"""No Chinese, and either an extension or, without spaces, a slash or a star."""
PACKAGE = __name__.partition(".")[0]

Item = tuple[int, Any]
"""One of the caller's values, with its number."""


def is_frame(value: object) -> bool:
    return hasattr(value, "itertuples") or hasattr(value, "iter_rows")  # pandas, polars


def warn_if_path(text: str) -> None:
    """Warn, at the caller's own line, of a text that was probably meant to name files."""
    if len(text) > LONGEST_PATH or not (PATH_LIKE.fullmatch(text) or os.path.exists(text)):
        return
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe())]
    outermost = max(level for level, module in enumerate(modules, 1) if module.partition(".")[0] == PACKAGE)
    # A decorator from contextlib may stand between the package and its caller.
    level = next((level for level, name in enumerate(modules, 1) if level > outermost and name != "contextlib"), 1)
    remedy = "pass Path().glob(...)" if "*" in text else "pass a Path"
    warnings.warn(f"{text!r} is read as text, as every str is; to read files, {remedy}", stacklevel=level)


def object_records(items: Iterable[object], name: str, options: ReadOptions, tally: Counter[str]) -> Iterator[Record]:
    """Each text, each mapping and each row of a frame is a document."""
    numbered: Iterator[Item] = enumerate(items, 1)
    if not options.names:
        numbered = yield from _file_records(numbered, tally)
    yield from row_records(_rows(numbered, name, options, tally), f"{name}, row", options, tally)


def _file_records(items: Iterator[Item], tally: Counter[str]) -> Generator[Record, None, Iterator[Item]]:
    """Read an open file's lines as the file, so that wrapped ones can be joined. Returns the items that are left."""
    lines: list[str] = []
    size = 0
    for number, item in items:
        ended = isinstance(item, str) and item.endswith("\n")
        if not (isinstance(item, str) and LINE.fullmatch(item) and (ended or number > 1)):
            items = chain([(number, item)], items)
            break
        lines.append(item)
        size += len(item)
        if not ended:  # a file's last line
            break
        if size >= CHUNK_CHARACTERS:
            yield Record(well_formed("".join(lines), tally))
            lines = []
            size = 0
    if lines:
        yield Record(well_formed("".join(lines), tally))
    return items


def _rows(items: Iterable[Item], name: str, options: ReadOptions, tally: Counter[str]) -> Iterator[Row]:
    picker = FieldPicker(name, "row", options, tally)
    has_text = False
    stray: Item | None = None
    for number, item in items:
        if isinstance(item, str):
            has_text = True
            yield number, (item,), None, None
        elif isinstance(item, Mapping):
            yield from picker.rows(number, item)
        elif is_frame(item):
            yield from _frame_rows(item, name, options, picker)
        elif is_blank(item):
            yield number, (), None, None
        elif isinstance(item, Number):  # a spreadsheet makes one of the review 666
            stray = stray or (number, item)
            yield number, (), None, None
        else:
            raise _unreadable(name, number, item)
    if stray and not has_text:
        raise _unreadable(name, *stray)
    picker.finish()


def _unreadable(name: str, number: int, item: object) -> NewwordError:
    return NewwordError(
        f"{name}, row {number}: cannot read a value of type {type(item).__name__}:"
        " give a str of text, a Path, a mapping or a data frame"
    )


def _frame_rows(frame: Any, name: str, options: ReadOptions, picker: FieldPicker) -> Iterator[Row]:
    header = [str(column) for column in frame.columns]
    if count_names(header, options) < len(set(map(fold, options.names))):  # the field may lie within a cell
        for number, cells in enumerate(_cells(frame, range(len(header))), 1):
            yield from picker.rows(number, dict(zip(header, cells, strict=True)))
        return
    texts, time, key = choose_columns(header, options, name)
    yield from zip(count(1), _cells(frame, texts), _column(frame, time), _column(frame, key), strict=False)


def _cells(frame: Any, places: Iterable[int]) -> Iterator[tuple[object, ...]]:
    return zip(*(_column(frame, place) for place in places), strict=True)


def _column(frame: Any, place: int | None) -> Iterator[object]:
    if place is None:
        return repeat(None)
    by_place = getattr(frame, "iloc", frame)
    slices = (by_place[start : start + SLICE_ROWS, place].to_list() for start in range(0, len(frame), SLICE_ROWS))
    return chain.from_iterable(slices)
