"""Refine: the refiners and the late filters see the shortlist whole, one after another."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from ..arrays import Columns, is_in, objects
from ..errors import NewwordError
from ..plugin.descriptors import Filter, Refiner
from ..userdict.syntax import DEFAULT_TAG
from .ledger import Ledger
from .scoring import meeting_minima
from .selection import Choice, above_threshold, best_first, contenders, has_wanted_tag, near_misses, passing
from .table import Table


def refine(table: Table, step: Refiner | Filter, choice: Choice, ledger: Ledger) -> Table:
    """The shortlist after one of the plan's late steps, still best first."""
    if isinstance(step, Refiner):
        table = meeting_minima(_refined(table, step, choice), step.provides, ledger)
        if step is table.run.plan.last_to_choose:  # the rows that are far below can go, and burden no later step
            table = above_threshold(table, choice, ledger, spared=near_misses(table, choice))
        return best_first(table) if "score" in step.provides else table
    table.run.workspace.announce("filtering")
    return ledger.apply(step, table, passing(table, choice))


def just_missed(shortlist: Table, choice: Choice) -> Callable[[], Columns]:
    """What finds the best rows under the threshold, when they are asked for. It holds only the rows that it needs."""
    near = near_misses(shortlist, choice)
    rivals = passing(shortlist, choice) & near.any()
    return partial(_surviving, shortlist.take(near | rivals), choice)


def _surviving(table: Table, choice: Choice) -> Columns:
    """The rows under the threshold that the late filters would have kept."""
    for late in table.run.plan.filters_of(late=True):
        table = table.take(table.kept_by(late))
    fresh = ~is_in(table["word"], choice.held) & ~is_in(table["word"], choice.accepted)
    return table.take(fresh & has_wanted_tag(table, choice) & (table["score"] < choice.threshold)).shown()


def _refined(table: Table, refiner: Refiner, choice: Choice) -> Table:
    if not len(table):
        return Table(table.run, table.columns | dict.fromkeys(refiner.provides, np.empty(0)), table.model)
    table.run.workspace.announce(refiner.name)
    table.columns["contender"] = contenders(table, choice)
    answer = refiner.function(table)
    del table.columns["contender"]
    if isinstance(answer, Mapping) and "score" in answer and "score" not in refiner.provides:
        raise NewwordError(f'the refiner {refiner.name} gives a score, so it needs provides=("score",)')
    source = f"the refiner {refiner.name}"
    table.columns |= table.checked_columns(answer, refiner.provides, source)
    if "score" in refiner.provides:
        table.columns["score"] = table.as_scores(table["score"], source)
    if "tag" in refiner.provides:
        apply_labelled_tags(table)
    for name in _spent_columns(table):
        del table.columns[name]
    return table


def _spent_columns(table: Table) -> set[str]:
    """The model's working columns that no filter reads. Every later step would copy them."""
    plan = table.run.plan
    needed = {name for late in plan.filters_of(late=True) for name in late.requires}
    needed.update(table.run.settings.columns, plan.refined)
    return plan.hidden.intersection(table.model.columns, table.columns) - needed


def apply_labelled_tags(table: Table) -> None:
    """The user's tags replace a refiner's, and hold without one too."""
    lists = table.run.lists
    if lists.tags and len(table):
        given = table.columns.get("tag", [DEFAULT_TAG] * len(table))
        table.columns["tag"] = objects(
            [lists.tag_of(word) or tag for word, tag in zip(table["word"], given, strict=True)]
        )
