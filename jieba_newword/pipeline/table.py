"""Candidates as named columns, each computed once and only when something asks for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Array, objects
from ..errors import NewwordError
from .run import Run


@dataclass(frozen=True)
class Candidates:
    """What a generator returns when it knows more than words."""

    blocks: Sequence[Callable[[], Mapping[str, Array]]]
    """Each loads some rows: a `word` or a `units` column, and any others."""
    dropped: Mapping[str, int] = field(default_factory=dict)
    """How many candidates the generator left out itself, by the name of the reason."""


class Table:
    def __init__(self, run: Run, columns: Mapping[str, Array]) -> None:
        self.run = run
        self.columns = dict(columns)
        """Those computed so far."""

    @classmethod
    def of_words(cls, run: Run, words: Sequence[str]) -> "Table":
        return cls(run, {"word": objects(words)})

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def __getitem__(self, name: str) -> Array:
        """A read-only column."""
        if name not in self.columns:
            statistic = self.run.plan.statistics.get(name)
            if statistic is None:
                raise NewwordError(f"there is no column {name!r}: `jieba-newword plugins` lists them")
            computed, source = statistic.function(self), f"the statistic {statistic.name}"
            for column in statistic.provides:
                if column not in computed:
                    raise NewwordError(f"{source} must return a mapping that has the column {column!r}")
                self.columns.setdefault(column, self._column(computed[column], source))
        column_view: Array = self.columns[name].view()
        column_view.flags.writeable = False
        return column_view

    def at_least(self, name: str, least: float) -> Array:
        if self[name].ndim > 1 or self[name].dtype.kind not in "biuf":
            raise NewwordError(f"the column {name!r} is no number, so it can have no least value")
        return self[name] >= least

    def checked(self, values: object, source: str) -> Array:
        """A scorer's or a filter's answer."""
        column = self._column(values, source)
        if column.ndim > 1 or column.dtype.kind not in "biuf":
            raise NewwordError(f"{source} must give a number or a truth value a row, not {column[:1].tolist()}")
        return column

    def _column(self, values: object, source: str) -> Array:
        column = np.asarray(values)
        if column.shape[:1] != (len(self),):
            raise NewwordError(
                f"{source} must give one value for each of {len(self)} rows, not the shape {column.shape}"
            )
        return column

    def take(self, rows: Array | slice) -> "Table":
        rows = np.flatnonzero(rows) if isinstance(rows, np.ndarray) and rows.dtype == bool else rows
        return Table(self.run, {name: column[rows] for name, column in self.columns.items()})

    def shown(self) -> dict[str, Array]:
        """The computed columns that belong in a result."""
        hidden = {name for name, statistic in self.run.plan.statistics.items() if not statistic.shown}
        return {name: column for name, column in self.columns.items() if name not in hidden and column.ndim == 1}
