"""The stages' record of what they dropped, and why."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from ..arrays import Array, is_in
from ..plugin.descriptors import Filter
from .table import Table

WATCHED, DROPPED = "_watched", "_dropped"
Why = Callable[[Table], str]
"""From the table of one dropped row."""


class Ledger:
    """Counts each stage's drops, and keeps the reasons for the `watched` words.

    A watched word stays in its table when it is dropped, so that every later stage has its say on it too.
    """

    def __init__(self, watched: Iterable[str] = ()) -> None:
        self.watched = frozenset(watched)
        self.counts = Counter[str]()
        self.reasons: dict[str, dict[str, str]] = defaultdict(dict)
        """For each watched word, by the stage's name."""

    def mark(self, table: Table, dropped: bool = False) -> Table:
        """Note the watched rows of a new table."""
        if self.watched:
            table.columns[WATCHED] = is_in(table["word"], self.watched)
            table.columns[DROPPED] = np.full(len(table), dropped)
        return table

    def keep(self, table: Table, kept: Array, stage: str, why: Why) -> Table:
        """The table without the rows that this stage drops."""
        if kept.all():
            return table
        self.counts[stage] += int(np.count_nonzero(standing(table) & ~kept))
        if WATCHED in table.columns:
            for row in np.flatnonzero(table[WATCHED] & ~kept).tolist():
                self.reasons[table["word"][row]][stage] = why(table.take(slice(row, row + 1)))
            table.columns[DROPPED] = table[DROPPED] | ~kept
            kept = kept | table[WATCHED]
        return table if kept.all() else table.take(kept)

    def apply(self, chosen: Filter, table: Table, judged: Array | None = None) -> Table:
        """Run a filter, on all the rows or on the `judged` ones alone."""
        if judged is None or judged.all():
            kept = table.kept_by(chosen)
        elif not judged.any():
            kept = np.ones(len(table), bool)
        else:
            for name in chosen.requires:  # on the whole table, which keeps them for the next filter
                table[name]
            part = table.take(judged)
            kept = np.ones(len(table), bool)
            kept[judged] = part.kept_by(chosen)
            _copy_new_columns(part, judged, table)
        return self.keep(table, kept, chosen.name, lambda _: filter_reason(chosen))

    def add(self, other: "Ledger") -> None:
        """Take in the record of one block."""
        self.counts.update(other.counts)
        for word, reasons in other.reasons.items():
            self.reasons[word] |= reasons


def filter_reason(chosen: Filter) -> str:
    return f"the filter {chosen.name}, which {chosen.summary} (--no-filter {chosen.name})"


def standing(table: Table) -> Array:
    """Whether no stage has dropped each row."""
    return ~table[DROPPED] if DROPPED in table.columns else np.ones(len(table), bool)


def _copy_new_columns(part: Table, rows: Array, table: Table) -> None:
    """A result carries the columns that late filters asked for, so the rows that they did not see need them too."""
    new = [name for name in part.shown() if name not in table.columns]
    if not new:
        return
    rest = table.take(~rows)
    for name in new:
        table.columns[name] = np.empty(len(table), np.result_type(part[name], rest[name]))
        table.columns[name][rows] = part[name]
        table.columns[name][~rows] = rest[name]
