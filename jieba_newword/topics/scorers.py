"""Choosing the scorer of a verb that ranks its own kind of row."""

from collections.abc import Callable, Sequence
from typing import Any

from ..errors import NewwordError
from ..pipeline.plan import choose_scorer
from ..plugin.descriptors import Scorer, Statistic
from ..plugin.registry import Registry


def scorer_for(registry: Registry, given: str | Scorer | Callable[..., Any], kind: str, own: Sequence[str]) -> Scorer:
    """The scorer, if the statistics and the verb's `own` columns give all that it needs."""
    scorer = choose_scorer(registry, given)
    columns = {*own, *(found.name for found in registry.all(Scorer))}
    columns.update(column for statistic in registry.all(Statistic) for column in statistic.provides)
    if missing := {*scorer.requires, *scorer.shows} - columns:
        raise NewwordError(
            f"the {kind} scorer {scorer.name} needs the column {min(missing)!r}, which nothing gives: "
            f"besides the statistics there are {', '.join(own)}"
        )
    return scorer
