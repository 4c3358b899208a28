"""Nested values, from JSON or from Python, to records: find the chosen fields."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..errors import NewwordError
from .cells import LISTS, MAX_DEPTH, TOO_DEEP, fold, make_record, missing_column
from .records import ReadOptions, Record

NESTED = (*LISTS, Mapping)
Row = tuple[list[object], object]
"""The cells that hold text, and the one that holds their date."""


class FieldPicker:
    """Turns one input's values into records. Fields can come and go, so only `finish` knows that one is missing."""

    def __init__(self, name: str, unit: str, options: ReadOptions, tally: Counter[str]) -> None:
        self._name, self._unit, self._options, self._tally = name, unit, options, tally
        self._found: set[str] = set()
        self._present: dict[str, None] = {}
        self._used = False

    def records(self, number: int, value: object) -> list[Record]:
        options, self._used = self._options, True
        try:
            rows = list(self._rows(value, "", options.columns, None, 0)) if options.names else [([value], None)]
            if options.columns and not rows:
                self._tally["rows without the chosen columns"] += 1
            return [record for cells, when in rows if (record := make_record(cells, when, options, self._tally))]
        except NewwordError as error:
            raise NewwordError(f"{self._name}, {self._unit} {number}: {error}") from None

    def finish(self) -> None:
        for name in self._options.names:
            if self._used and name not in self._found:
                raise missing_column(self._name, name, self._present)

    def _rows(self, value: object, path: str, names: Sequence[str], when: object, depth: int) -> Iterator[Row]:
        """Look for `names` from the outside in. A date holds for everything nested beside it."""
        if depth > MAX_DEPTH:
            raise NewwordError(TOO_DEEP)
        if isinstance(value, LISTS):
            for item in value:
                yield from self._rows(item, path, names, when, depth + 1)
        elif isinstance(value, Mapping):
            yield from self._mapping_rows(value, path, names, when, depth)
        elif not self._options.columns:
            yield [value], when

    def _mapping_rows(
        self, value: Mapping[Any, object], path: str, names: Sequence[str], when: object, depth: int
    ) -> Iterator[Row]:
        if len(self._present) < 30:
            self._present.update(dict.fromkeys(f"{path}.{key}"[1:] for key in value))
        time = self._options.time_column
        times = self._pick(value, path, time) if time else []
        when = times[0] if times else when
        if names:
            picked = {name: self._pick(value, path, name) for name in names}
            cells = [cell for found in picked.values() for cell in found]
            names = [name for name in names if not picked[name]]
        else:
            cells = [cell for cell in value.values() if not isinstance(cell, NESTED) and not (times and cell is when)]
        if cells:
            yield cells, when
        if names or not self._options.columns:
            for key, child in value.items():
                if isinstance(child, NESTED):
                    yield from self._rows(child, f"{path}.{fold(str(key))}", names, when, depth + 1)

    def _pick(self, value: Mapping[Any, object], path: str, name: str) -> list[object]:
        found = [value[name]] if name in value else _lookup(value, path, fold(name))
        if found:
            self._found.add(name)
        return found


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
