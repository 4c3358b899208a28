"""Nested values, from JSON or from Python, to rows: find the chosen fields."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..errors import NewwordError
from .columns import fold, missing_column
from .records import ReadOptions
from .rows import MAX_DEPTH, TOO_DEEP, Row, is_list, is_tokens_of, strings_in

LISTED_FIELDS = 30


class FieldPicker:
    """Turns one input's values into rows. Fields can come and go, so only `finish` knows that one is missing."""

    def __init__(self, name: str, unit: str, options: ReadOptions, tally: Counter[str]) -> None:
        self._name = name
        self._unit = unit
        self._options = options
        self._tally = tally
        self._wanted = options.names
        self._folded = set(map(fold, options.names))
        self._found: set[str] = set()
        self._present: dict[str, None] = {}
        self._used = False

    def all_rows(self, values: Iterable[tuple[int, object]]) -> Iterator[Row]:
        for number, value in values:
            yield from self.rows(number, value)
        self.finish()

    def rows(self, number: int, value: object) -> list[Row]:
        """At least one row, so that a value without text keeps its place."""
        self._used = True
        records = _records(value) if isinstance(value, Mapping) and self._is_table(value) else [value]
        if not self._wanted:
            return [(number, [record], None, None) for record in records]
        return [row for record in records for row in self._record_rows(number, record)]

    def _is_table(self, value: Mapping[Any, object]) -> bool:
        if not (value and _is_by_column(value)):
            return False
        return not self._wanted or any(fold(str(name)) in self._folded for name in value)

    def _record_rows(self, number: int, value: object) -> list[Row]:
        outermost: Row = (number, (), None, None)
        rows = list(self._rows(value, "", self._options.columns, outermost, 0))
        if self._options.columns and not rows:
            self._tally["rows without the chosen columns"] += 1
        return rows or [outermost]

    def finish(self) -> None:
        for name in self._wanted:
            if self._used and name not in self._found:
                raise missing_column(self._name, name, self._present)

    def _rows(self, value: object, path: str, names: Sequence[str], outer: Row, depth: int) -> Iterator[Row]:
        """Look for `names` from the outside in. A date or an id holds for everything nested beside it."""
        number, _, when, key = outer
        if depth > MAX_DEPTH:
            raise NewwordError(f"{self._name}, {self._unit} {number}: {TOO_DEEP}")
        if isinstance(value, Mapping):
            yield from self._mapping_rows(value, path, names, outer, depth)
        elif is_list(value):
            for item in value:
                yield from self._rows(item, path, names, outer, depth + 1)
        elif not self._options.columns:
            yield number, [value], when, key

    def _mapping_rows(
        self, value: Mapping[Any, object], path: str, names: Sequence[str], outer: Row, depth: int
    ) -> Iterator[Row]:
        if len(self._present) < LISTED_FIELDS and len(self._found) < len(self._wanted):
            self._present.update(dict.fromkeys(_dotted_names(value, path)))
        number, _, when, key = outer
        times = self._pick(value, path, self._options.time_column)
        keys = self._pick(value, path, self._options.id_column)
        cells: list[object] = []
        missing = []
        for name in names:
            if found := self._pick(value, path, name):
                cells += found
            else:
                missing.append(name)
        if not names:
            taken = set(map(id, times + keys))
            cells = [cell for cell in value.values() if not _is_nested(cell) and id(cell) not in taken]
        row = (number, cells, times[0] if times else when, keys[0] if keys else key)
        is_record = bool(cells or times or keys)
        inner: list[Row] = []
        children = value.items() if missing or not names else ()
        for field, child in children:
            if not names and is_list(child) and is_tokens_of(child, strings_in(cells), self._tally):
                continue
            if _is_nested(child):
                rows = list(self._rows(child, f"{path}.{fold(str(field))}", missing, row, depth + 1))
                if is_record and isinstance(child, Mapping) and len(rows) == 1 and rows[0][2:] == row[2:]:
                    cells += rows[0][1]  # a part of this record, such as its body
                else:
                    inner += rows
        if cells:
            yield row
        yield from inner

    def _pick(self, value: Mapping[Any, object], path: str, name: str | None) -> list[object]:
        if not name:
            return []
        found = [value[name]] if name in value else _lookup(value, path, fold(name))
        if found:
            self._found.add(name)
        return found


def _is_nested(value: object) -> bool:
    return not isinstance(value, (str, int, float)) and (isinstance(value, Mapping) or is_list(value))


def _dotted_names(value: Mapping[Any, object], path: str) -> Iterator[str]:
    """Those of an object's fields, and then those of the objects right within it."""
    yield from (f"{path}.{field}"[1:] for field in value)
    for field, child in value.items():
        if isinstance(child, Mapping):
            yield from (f"{path}.{field}.{inner}"[1:] for inner in child)


def _is_by_column(value: Mapping[Any, Any]) -> bool:
    """pandas' `to_json` and `to_dict` give an object for each column, whose keys are the rows' numbers."""
    for column in value.values():
        if not (isinstance(column, Mapping) and column and all(str(key).isdecimal() for key in column)):
            return False
    return True


def _records(columns: Mapping[Any, Any]) -> Iterator[dict[Any, object]]:
    keys = dict.fromkeys(key for column in columns.values() for key in column)
    return ({name: column.get(key) for name, column in columns.items()} for key in keys)


def _lookup(value: Mapping[Any, object], path: str, name: str) -> list[object]:
    """The values whose dotted path ends in `name`: here, or down the objects that `name` spells out."""
    found = []
    for key, child in value.items():
        key = fold(str(key))
        if f"{path}.{key}".endswith(f".{name}"):
            found.append(child)
        elif name.startswith(f"{key}.") and isinstance(child, Mapping):
            found += _lookup(child, "", name[len(key) + 1 :])
    return found
