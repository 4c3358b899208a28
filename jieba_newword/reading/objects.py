"""The caller's own texts, mappings and data frames."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, repeat
from typing import Any

from ..errors import NewwordError
from .columns import choose_columns, count_names, fold
from .dates import is_blank
from .fields import FieldPicker
from .records import ReadOptions, Record
from .rows import Row, row_records

SLICE_ROWS = 50_000
"""A frame's columns become lists a slice at a time, since a list copies the text."""


def is_frame(value: object) -> bool:
    return hasattr(value, "itertuples") or hasattr(value, "iter_rows")  # pandas, polars


def object_records(items: Iterable[object], name: str, options: ReadOptions, tally: Counter[str]) -> Iterator[Record]:
    """Each text, each mapping and each row of a frame is a document."""
    return row_records(_rows(items, name, options, tally), f"{name}, row", options, tally)


def _rows(items: Iterable[Any], name: str, options: ReadOptions, tally: Counter[str]) -> Iterator[Row]:
    picker = FieldPicker(name, "row", options, tally)
    for number, item in enumerate(items, 1):
        if isinstance(item, str):
            yield number, (item,), None, None
        elif isinstance(item, Mapping):
            yield from picker.rows(number, item)
        elif is_frame(item):
            yield from _frame_rows(item, name, options, picker)
        elif is_blank(item):
            yield number, (), None, None
        else:
            raise NewwordError(
                f"{name}, row {number}: cannot read a value of type {type(item).__name__}:"
                " give a str of text, a Path, a mapping or a data frame"
            )
    picker.finish()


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
