"""Score: each block of candidates by itself, and from the best rows of all of them a shortlist."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, Block, Columns
from ..corpus.strings import boundaries_in
from ..learning.model import Model
from .generation import Generated, screen
from .ledger import Ledger, standing
from .run import Run
from .selection import Choice, above_threshold, best_first, highest, near_misses, within_top
from .table import PRIVATE, Table, join

FIRST_COLUMNS = ("word", "score", "count")
USUAL_COLUMNS = ("cohesion", "freedom", "left_entropy", "right_entropy", "av", "jieba_whole", "known", "variant")
ADMITTED = "_admitted"
NOT_PROPOSED = "generator"
FEW_ROWS = 1000
"""Up to this many, a block keeps the model's features for its second look. For more, memory matters more."""


def score(run: Run, candidates: Generated, choice: Choice, pool: int | None, ledger: Ledger) -> Table:
    """The shortlist, best first: what reaches the threshold, up to `pool` rows, and what refiners ask to see."""
    scoring = _Scoring(run, candidates.model, choice, pool, ledger.watched)
    ledger.counts.update(candidates.dropped)
    parts: list[Columns] = []
    for columns, block_ledger in run.workspace.map("scoring", scoring.of_block, candidates.blocks):
        ledger.add(block_ledger)
        if columns:
            parts.append(columns)
        if pool and len(parts) > 1:  # thinned as they come, to save memory
            parts = [scoring.thin(Table(run, join(parts)), ledger).columns]
    if not parts:
        shortlist = Table(run, _no_rows(run), candidates.model)
    else:
        shortlist = scoring.thin(Table(run, join(parts), candidates.model), ledger)
    shortlist = scoring.with_unproposed(shortlist, ledger)
    for reasons in ledger.reasons.values():
        if reasons.keys() & candidates.dropped.keys():  # the generator only did that filter's work early
            reasons.pop(NOT_PROPOSED, None)
    return best_first(shortlist)


def meeting_minima(table: Table, columns: Iterable[str], ledger: Ledger) -> Table:
    """The rows that reach the least values that the user has set for any of these columns."""
    for column, least in table.run.settings.min.items():
        if column in columns and len(table):

            def why(row: Table, column: str = column, least: float = least) -> str:
                return f"its {column}, {row[column][0]:.3g}, is below {least:g} (--min)"

            table = ledger.keep(table, table.at_least(column, least), f"min {column}", why)
    return table


@dataclass(frozen=True)
class _Scoring:
    run: Run
    model: Model | None
    choice: Choice
    pool: int | None
    watched: frozenset[str]

    def of_block(self, block: Block) -> tuple[Columns, Ledger]:
        ledger = Ledger(self.watched)
        table = self._judge(ledger.mark(Table(self.run, block(), self.model)), ledger)
        return (_finished(table) if len(table) else {}), ledger

    def thin(self, table: Table, ledger: Ledger) -> Table:
        spared = table[ADMITTED]
        if "score" not in self.run.plan.refined:  # otherwise they are among what the refiner admits
            spared = spared | near_misses(table, self.choice)
        table = above_threshold(table, self.choice, ledger, spared)
        if not self.pool:
            return table
        return within_top(table, highest(table, standing(table), self.pool) | table[ADMITTED], self.choice, ledger)

    def with_unproposed(self, shortlist: Table, ledger: Ledger) -> Table:
        """A watched word that the generator never gave is measured all the same, as a row that is already dropped."""
        words = sorted(self.watched.difference(shortlist["word"])) if self.run.corpus.size else []
        if not words:
            return shortlist
        extra = ledger.mark(Table.of_words(self.run, words, self.model), dropped=True)
        for word, count, length in zip(words, extra["count"].tolist(), extra["length"].tolist(), strict=True):
            ledger.reasons[word].update([_why_unproposed(self.run, word, count, length)])
        extra = extra.take(extra["count"] > 0)
        if not len(extra):
            return shortlist
        extra = self._judge(extra, ledger)
        if not len(shortlist):
            return Table(self.run, _finished(extra), self.model)
        added = {name: _column_or_blanks(extra, name, like) for name, like in shortlist.columns.items()}
        return Table(self.run, join([shortlist.columns, added]), self.model)

    def _judge(self, table: Table, ledger: Ledger) -> Table:
        table = screen(table, ledger)
        if not len(table):
            return table
        self.run.workspace.check_open()
        table.columns["score"] = table.scored_by()
        table.columns[ADMITTED] = self._admitted(table)
        early = self.run.settings.min.keys() - self.run.plan.refined
        return self.thin(meeting_minima(table, early, ledger), ledger)

    def _admitted(self, table: Table) -> Array:
        admitted = np.zeros(len(table), bool)
        if self.choice.sort != "score":
            admitted |= table["score"] >= self.choice.confident
        for refiner in self.run.plan.refiners:
            if refiner.admits:
                admitted |= table.as_mask(refiner.admits(table), f"`admits` of the refiner {refiner.name}")
        return admitted


def _why_unproposed(run: Run, word: str, count: int, length: int) -> tuple[str, str]:
    """A name for the reason, and the reason."""
    if not count and (boundaries := boundaries_in(word)):
        return "count", f"it holds {boundaries[0]!r}, which parts words"
    if not count:
        return "count", "it does not occur in the text, as spelled here"
    if count < run.min_count:
        return "count", f"its count, {count}, is below the minimum of {run.min_count} (--min-count)"
    if length > run.max_len:
        return "length", f"its length, {length}, is above the maximum of {run.max_len} (--max-len)"
    generator = run.plan.generator
    reason = f"the generator {generator.name} does not propose it (--generator): it gives {generator.summary}"
    return NOT_PROPOSED, reason


def _column_or_blanks(table: Table, name: str, like: Array) -> Array:
    """Only a generator's own columns cannot be had for other words."""
    if name in table:
        return table[name]
    return np.full(len(table), "" if like.dtype.kind in "OU" else np.nan)


def _result_columns(run: Run) -> list[str]:
    asked = [name for name in run.settings.columns if name not in run.plan.refined]
    return list(
        dict.fromkeys([*FIRST_COLUMNS, *asked, *run.plan.scorer.shows, *USUAL_COLUMNS, *run.background_columns])
    )


def _no_rows(run: Run) -> Columns:
    return {name: np.empty(0, object if name == "word" else float) for name in _result_columns(run)}


def _finished(table: Table) -> Columns:
    """What a block hands on: a result's columns, the bookkeeping, and what spares later stages work."""
    usual = {name: table[name] for name in _result_columns(table.run)}
    needed = {"units", *(name for step in table.run.plan.late_steps for name in step.requires)}
    if len(table) <= FEW_ROWS:
        needed.update(table.model.columns)
    working = {name: column for name, column in table.columns.items() if name in needed or name.startswith(PRIVATE)}
    return usual | dict(sorted(table.shown().items())) | working
