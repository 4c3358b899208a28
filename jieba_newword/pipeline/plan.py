"""The plugins that a run's settings choose, checked against each other before the work starts."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from ..errors import NewwordError
from ..plugin.descriptors import Cleaner, Filter, Generator, Refiner, Scorer, Statistic, Step
from ..plugin.registry import Registry
from .kit import Kit
from .settings import Settings

S = TypeVar("S", bound=Step)
TREND_COLUMNS = ("baseline_count", "texts", "baseline_texts", "size", "baseline_size", "ratio", "new_to_period")
"""What only `hot` gives a scorer."""
OTHER_RANKINGS = {
    TREND_COLUMNS: "a rise over time in `hot`, not new words: use `hot --trend-scorer {}`",
    ("document", "origin", "idf"): "keywords, not new words: use `keywords --keyword-scorer {}`",
}
"""The columns by which the scorer of another verb is known."""


@dataclass(frozen=True)
class Plan:
    cleaners: tuple[Cleaner, ...]
    generator: Generator
    filters: tuple[Filter, ...]
    scorer: Scorer
    refiners: tuple[Refiner, ...]
    statistics: Mapping[str, Statistic]

    def filters_of(self, scope: str = "candidates", late: bool = False) -> list[Filter]:
        """Only the filters of candidates are early or late."""
        chosen = [found for found in self.filters if found.scope == scope]
        return [found for found in chosen if found.late == late] if scope == "candidates" else chosen

    @cached_property
    def late_steps(self) -> list[Refiner | Filter]:
        """Those that see the whole shortlist, in their order."""
        steps: list[Refiner | Filter] = [*self.refiners, *self.filters_of(late=True)]
        return sorted(steps, key=lambda step: step.order)

    @cached_property
    def last_to_choose(self) -> Refiner | None:
        """The last refiner that needs rows below the threshold: it gives the score, or admits rows."""
        return next((found for found in reversed(self.refiners) if "score" in found.provides or found.admits), None)

    @cached_property
    def hidden(self) -> set[str]:
        """The working columns."""
        of_statistics = {name for name, statistic in self.statistics.items() if not statistic.shown}
        return of_statistics.union(*(refiner.hides for refiner in self.refiners))

    @cached_property
    def refined(self) -> set[str]:
        """The columns that wait for the shortlist."""
        return {column for refiner in self.refiners for column in refiner.provides}


def make_plan(settings: Settings, kit: Kit) -> Plan:
    registry = kit.registry
    scorer = choose_scorer(registry, settings.scorer)
    for columns, ranked in OTHER_RANKINGS.items():
        if set(scorer.requires) & set(columns):
            raise NewwordError(f"the scorer {scorer.name} ranks {ranked.format(scorer.name)}")
    asked = [found.name for found in registry.all(Refiner) if {*found.provides} & {*settings.columns} - {"score"}]
    plan = Plan(
        _switched(registry, Cleaner, settings, settings.cleaner, settings.no_cleaner),
        registry.get(Generator, settings.generator),
        _switched(registry, Filter, settings, settings.filter, settings.no_filter),
        scorer,
        _switched(registry, Refiner, settings, (*settings.refiner, *asked), settings.no_refiner),
        kit.statistics,
    )
    _check_columns(plan, settings, kit)
    return plan


def choose_scorer(registry: Registry, given: str | Scorer | Callable[..., Any]) -> Scorer:
    """From a name, a descriptor or a plain function."""
    if isinstance(given, str):
        return registry.get(Scorer, given)
    return registry.bound(given if isinstance(given, Scorer) else Scorer("custom", "a function", given))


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


def _switched(
    registry: Registry, kind: type[S], settings: Settings, on: Collection[str], off: Collection[str]
) -> tuple[S, ...]:
    for name in (*on, *off):
        registry.get(kind, name)
    chosen = [step for step in registry.all(kind) if step.name in on or (step.default and step.applies(settings))]
    return tuple(sorted((step for step in chosen if step.name not in off), key=lambda step: step.order))


def _check_columns(plan: Plan, settings: Settings, kit: Kit) -> None:
    available = {"score", *plan.statistics, *plan.generator.provides, *plan.refined}
    users = (plan.scorer, *plan.filters_of(), *plan.filters_of(late=True))
    used: dict[str, Iterable[str]] = {f"the {user.kind} {user.name}": user.requires for user in users}
    for refiner in plan.refiners:  # only they get `contender`
        used[f"the refiner {refiner.name}"] = {*refiner.requires} - {"contender"}
    used |= {"--min": settings.min, "--show or a sink": settings.show, "--sort": [settings.sort]}
    used["--tag"] = settings.columns  # last, since the others among these have their own flags
    used[f"the model {settings.model}" if settings.model else "the model"] = kit.model.columns
    for user, columns in (used | _statistics_behind(set().union(*used.values()), plan)).items():
        if not available.issuperset(columns):
            missing = min(set(columns) - available)
            there_are = f"there are {', '.join(sorted(available - plan.hidden))}"
            raise NewwordError(f"{user} needs the column {missing!r}, which nothing gives: {there_are}")
    if settings.background is None:
        for column in plan.statistics.keys() & set().union(*used.values()):
            if plan.statistics[column].needs_background:
                raise NewwordError(f"{column} needs a corpus of ordinary text: give one with --background")


def _statistics_behind(columns: set[str], plan: Plan) -> dict[str, Iterable[str]]:
    """What the statistics of these columns require, and theirs in turn. Those that a run never calls cannot stop it."""
    required: dict[str, Iterable[str]] = {}
    waiting = sorted(columns)
    while waiting:
        statistic = plan.statistics.get(waiting.pop())
        if statistic and (user := f"the statistic {statistic.name}") not in required:
            required[user] = statistic.requires
            waiting += statistic.requires
    return required
