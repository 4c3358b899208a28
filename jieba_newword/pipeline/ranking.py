"""The flow: generate, filter and score in blocks, then resolve the best rows together."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np

from ..arrays import Array, objects
from ..corpus.ngrams import BLOCK_ROWS
from ..learning.model import Model
from ..plugin.descriptors import Filter
from .result import Result
from .run import Run
from .table import Candidates, Table

Columns = dict[str, Array]
FIRST_COLUMNS = ("word", "score", "count")
USUAL_COLUMNS = ("cohesion", "freedom", "left_entropy", "right_entropy", "av", "jieba_whole", "known", "variant")
BELOW_THRESHOLD, BELOW_TOP = "threshold", "top"


def rank(run: Run, candidates: Candidates | None = None) -> Result:
    top, candidates = run.settings.top, candidates or generate(run)
    # Late filters thin the list, so `top` needs a longer one to start from.
    pool = top and 2 * top + 1000
    while True:
        table, dropped = _score_blocks(run, candidates, pool)
        lost: dict[str, str] = {}
        for late in (chosen for chosen in run.plan.filters if chosen.late):
            run.workspace.announce("filtering")
            before, table = table["word"], _apply(late, table, dropped)
            lost |= dict.fromkeys(set(before) - set(table["word"]), late.name)
        if not top or not pool or len(table) >= top or not dropped[BELOW_TOP]:
            break
        pool *= 8
    dropped[BELOW_TOP] += max(0, len(table) - (top or len(table)))
    table = _with_accepted(table.take(slice(top)))
    if run.lists.updated:  # only now, so that a second run finds the same `top` and adds nothing
        fresh = np.array([word not in run.lists.updated.words for word in table["word"]], bool)
        dropped["update"], table = int((~fresh).sum()), table.take(fresh)
    return Result("discover", table.shown(), run, +dropped, {"dropped_late": lost})


def generate(run: Run) -> Candidates:
    if not run.corpus.size:
        return Candidates([])
    found = run.plan.generator.function(run)
    if not isinstance(found, Candidates):
        words = objects(list(dict.fromkeys(found)))
        starts = range(0, len(words), BLOCK_ROWS)
        found = Candidates([partial(dict, word=words[start : start + BLOCK_ROWS]) for start in starts])
    if run.model.ranges is not None and (ranges := feature_ranges(run, found, run.model)) is not None:
        run.model = run.model.mapped_from(ranges)
    return found


def feature_ranges(run: Run, candidates: Candidates, model: Model) -> Array | None:
    """The least and the greatest value of each of the model's features, among the candidates that pass its screen."""
    found = run.workspace.map("scoring", partial(_extremes, run, model), candidates.blocks)
    extremes = [ranges for ranges in found if ranges is not None]
    return _ranges(np.hstack(extremes)) if extremes else None


def screened(run: Run, candidates: Candidates, choose: Callable[[Table], Array] | None = None) -> Table:
    """The candidates that the early filters keep, in one table. `choose` picks among each block's rows."""
    parts = list(filter(None, run.workspace.map("scoring", partial(_screen_block, run, choose), candidates.blocks)))
    return Table(run, _join(parts)) if parts else Table.of_words(run, [])


def threshold(run: Run) -> float:
    if run.settings.threshold is not None:
        return run.settings.threshold
    return -np.inf if run.settings.top else run.default_threshold


def score(table: Table) -> None:
    scorer = table.run.plan.scorer
    table.columns["score"] = table.checked(scorer.function(table), f"the scorer {scorer.name}").astype(np.float64)


def screen(table: Table, dropped: Counter[str]) -> Table:
    """The rows that the early filters keep."""
    for early in (chosen for chosen in table.run.plan.filters if not chosen.late):
        table = _apply(early, table, dropped)
    return table


def _screen_block(
    run: Run, choose: Callable[[Table], Array] | None, block: Callable[[], Mapping[str, Array]]
) -> Columns:
    table = screen(Table(run, block()), Counter())
    table = table.take(choose(table)) if choose and len(table) else table
    return {"word": table["word"]} | table.shown() if len(table) else {}


def _extremes(run: Run, model: Model, block: Callable[[], Mapping[str, Array]]) -> Array | None:
    table = screen(Table(run, block()), Counter())
    return _ranges(model.matrix(table)[:, model.passes(table)]) if len(table) and model.passes(table).any() else None


def _ranges(features: Array) -> Array:
    return np.stack([features.min(axis=1), features.max(axis=1)], axis=1).astype(float)


def _score_blocks(run: Run, candidates: Candidates, pool: int | None) -> tuple[Table, Counter[str]]:
    dropped, parts = Counter(candidates.dropped), list[Columns]()
    for columns, counted in run.workspace.map("scoring", partial(_score_block, run, pool), candidates.blocks):
        dropped.update(counted)
        if columns:
            parts.append(columns)
        if pool and len(parts) > 1:
            parts = [_best(Table(run, _join(parts)), pool, dropped).columns]
    empty = {name: np.empty(0, object if name == "word" else float) for name in _result_columns(run)}
    return _sorted(Table(run, _join(parts) if parts else empty)), dropped


def _score_block(run: Run, pool: int | None, block: Callable[[], Mapping[str, Array]]) -> tuple[Columns, Counter[str]]:
    dropped = Counter[str]()
    table = screen(Table(run, block()), dropped)
    if not len(table):
        return {}, dropped
    run.workspace.check_open()
    score(table)
    table = _keep(table, table["score"] >= threshold(run), BELOW_THRESHOLD, dropped)
    for column, least in run.settings.min.items():
        table = _keep(table, table.at_least(column, least), f"min {column}", dropped) if len(table) else table
    return (_finish(_best(table, pool, dropped)) if len(table) else {}), dropped


def _result_columns(run: Run) -> list[str]:
    background = ["phrase_probability"] if run.background else []
    return list(dict.fromkeys([*FIRST_COLUMNS, *run.plan.scorer.shows, *USUAL_COLUMNS, *background]))


def _finish(table: Table) -> Columns:
    usual = {name: table[name] for name in _result_columns(table.run)}
    return usual | dict(sorted(table.shown().items())) | {"units": table["units"]}  # spares the late filters work


def _apply(chosen: Filter, table: Table, dropped: Counter[str]) -> Table:
    if not len(table):
        return table
    return _keep(table, table.checked(chosen.function(table), f"the filter {chosen.name}"), chosen.name, dropped)


def _keep(table: Table, kept: Array, reason: str, dropped: Counter[str]) -> Table:
    lost = len(table) - int(np.count_nonzero(kept))
    dropped[reason] += lost
    return table.take(kept.astype(bool)) if lost else table


def _best(table: Table, pool: int | None, dropped: Counter[str]) -> Table:
    """The `pool` best rows and any that tie with them."""
    if not pool or len(table) <= pool:
        return table
    return _keep(table, table["score"] >= np.partition(table["score"], -pool)[-pool], BELOW_TOP, dropped)


def _sorted(table: Table) -> Table:
    return table.take(np.lexsort((table["word"].astype(str), -table["count"], -table["score"])))


def _join(parts: Sequence[Columns]) -> Columns:
    """The columns that all the parts have, and in one width."""
    shared = [name for name, first in parts[0].items() if all(_fits(part.get(name), first) for part in parts)]
    return {name: np.concatenate([part[name] for part in parts]) for name in shared}


def _fits(column: Array | None, first: Array) -> bool:
    return column is not None and column.shape[1:] == first.shape[1:]


def _with_accepted(table: Table) -> Table:
    """Accepted words are listed if they occur at all, whatever the filters and the threshold say."""
    run, listed = table.run, set(table["word"]) if table.run.lists.accepted else set()
    missing = [word for word in run.lists.accepted if word not in listed]
    if not missing:
        return table
    extra = Table.of_words(run, missing)
    extra = extra.take(extra["count"] > 0)
    if not len(extra):
        return table
    score(extra)
    if not len(table):
        return _sorted(Table(run, _finish(extra)))
    columns = table.shown()
    added = {
        name: extra[name]
        if name in extra.columns or name in run.plan.statistics
        else np.full(len(extra), "" if column.dtype.kind in "OU" else np.nan)
        for name, column in columns.items()
    }
    return _sorted(Table(run, _join([columns, added])))
