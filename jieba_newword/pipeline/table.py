"""Candidates as named columns, each computed once and only when something asks for it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Array, Block, Columns, objects
from ..errors import NewwordError
from ..learning.model import Model
from ..plugin.descriptors import Filter, Scorer
from .run import Run

PRIVATE = "_"
"""The stages' own bookkeeping is in columns whose names start with this."""


@dataclass(frozen=True)
class Candidates:
    """What a generator returns when it knows more than words."""

    blocks: Sequence[Block]
    """Each loads some rows: a `word` or a `units` column, and any others."""
    dropped: Mapping[str, int] = field(default_factory=dict)
    """How many candidates the generator left out itself, by the name of the reason."""


class Table:
    """Some candidates, a row each. `table[name]` is a read-only column."""

    def __init__(self, run: Run, columns: Mapping[str, Array], model: Model | None = None) -> None:
        self.run = run
        self.columns = dict(columns)
        """Those computed so far."""
        self.model = model or run.model
        """The run's model. A classic one is mapped onto the ranges of this corpus."""
        self._waiting: list[str] = []

    @classmethod
    def of_words(cls, run: Run, words: Sequence[str], model: Model | None = None) -> "Table":
        """A table of any strings, which the engine measures when a column is asked for."""
        return cls(run, {"word": objects(words)}, model)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def __contains__(self, name: object) -> bool:
        """Whether it has this column, or can compute it."""
        return name in self.columns or name in self.run.plan.statistics

    def __getitem__(self, name: str) -> Array:
        if name not in self.columns:
            self._compute(name)
        column_view: Array = self.columns[name].view()
        column_view.setflags(write=False)
        return column_view

    def several(self, names: Sequence[str]) -> list[Array]:
        """Many columns at once, for a reader that changes none."""
        for name in names:
            if name not in self.columns:
                self._compute(name)
        return [self.columns[name] for name in names]

    def take(self, rows: Array | slice) -> "Table":
        """The table of some rows, given as numbers, as a mask or as a slice."""
        if isinstance(rows, np.ndarray) and rows.dtype == bool:
            rows = np.flatnonzero(rows)
        if isinstance(rows, np.ndarray) and np.array_equal(rows, np.arange(len(self))):
            columns = self.columns
        elif isinstance(rows, np.ndarray):
            columns = {name: column.take(rows, axis=0) for name, column in self.columns.items()}
        else:
            columns = {name: column[rows] for name, column in self.columns.items()}
        taken = Table(self.run, columns, self.model)
        taken._waiting = self._waiting
        return taken

    def at_least(self, name: str, least: float) -> Array:
        if self[name].ndim > 1 or self[name].dtype.kind not in "biuf":
            raise NewwordError(f"the column {name!r} is no number, so it can have no least value")
        return self[name] >= least

    def scored_by(self, scorer: Scorer | None = None) -> Array:
        """A scorer's answer, by default that of the run's."""
        scorer = scorer or self.run.plan.scorer
        return self.as_scores(scorer.function(self) if len(self) else [], f"the scorer {scorer.name}")

    def kept_by(self, chosen: Filter) -> Array:
        return self.as_mask(chosen.function(self) if len(self) else [], f"the filter {chosen.name}")

    def as_scores(self, answer: object, source: str) -> Array:
        numbers = _numbers(answer, len(self), source)
        return np.where(numbers, 1.0, np.nan) if numbers.dtype == bool else numbers.astype(np.float64)

    def as_mask(self, answer: object, source: str) -> Array:
        numbers = _numbers(answer, len(self), source)
        if numbers.dtype.kind == "f" and not np.isin(numbers, (0, 1)).all():
            raise NewwordError(f"{source} must give a truth value a row, not a score")
        return numbers.astype(bool)

    def checked_columns(self, computed: Mapping[str, object], names: Iterable[str], source: str) -> Columns:
        """What a statistic or a refiner returned."""
        given = computed if isinstance(computed, Mapping) else {}
        if missing := [name for name in names if name not in given]:
            raise NewwordError(f"{source} must return a mapping that has the column {missing[0]!r}")
        rows = len(self)
        return {name: _column(given[name], rows, source) for name in names}

    def shown(self) -> Columns:
        """The computed columns that belong in a result."""
        hidden = self.run.plan.hidden.difference(self.run.settings.columns)
        return {
            name: column
            for name, column in self.columns.items()
            if column.ndim == 1 and name not in hidden and not name.startswith(PRIVATE)
        }

    def _compute(self, column: str) -> None:
        statistic = self.run.plan.statistics.get(column)
        if statistic is None:
            raise NewwordError(f"there is no column {column!r} at this stage: `jieba-newword plugins` lists them")
        if statistic.name in self._waiting:
            circle = " needs ".join([*self._waiting[self._waiting.index(statistic.name) :], statistic.name])
            raise NewwordError(f"some columns need each other, so none can be computed: {circle}")
        self._waiting.append(statistic.name)
        try:
            computed = statistic.function(self)
        finally:
            self._waiting.pop()
        checked = self.checked_columns(computed, statistic.provides, f"the statistic {statistic.name}")
        self.columns.update({name: column for name, column in checked.items() if name not in self.columns})


def _numbers(values: object, rows: int, source: str) -> Array:
    column = _column(values, rows, source)
    if column.ndim > 1 or column.dtype.kind not in "biuf":
        raise NewwordError(f"{source} must give a number or a truth value a row, not {column[:1].tolist()}")
    return column


def _column(values: object, rows: int, source: str) -> Array:
    column = np.asarray(values)
    if column.shape[:1] != (rows,):
        given = f"the shape {column.shape}" if column.ndim else f"a value of type {type(values).__name__}"
        raise NewwordError(f"{source} must give one value for each of {rows} rows, not {given}")
    return column


def join(parts: Sequence[Columns]) -> Columns:
    """The rows of several blocks, in the columns that they all have, and in one width."""
    if len(parts) == 1:
        return parts[0]
    shared = [name for name, first in parts[0].items() if all(_fits(part.get(name), first) for part in parts)]
    return {name: np.concatenate([part[name] for part in parts]) for name in shared}


def _fits(column: Array | None, first: Array) -> bool:
    return column is not None and column.shape[1:] == first.shape[1:]
