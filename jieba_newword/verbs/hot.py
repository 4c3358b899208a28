"""`hot`: the words that are new or rising in a window of time."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, TypeAlias

import numpy as np

from ..arrays import Array, objects
from ..errors import NewwordError, naming_keywords
from ..pipeline.result import Result
from ..pipeline.run import TREND_COLUMNS, Run, open_run
from ..pipeline.settings import make_settings
from ..plugin.descriptors import Scorer
from ..reading.dates import parse_day
from ..reading.sources import Source
from ..trends import periods
from ..trends.mentions import count_mentions
from ..trends.periods import Calendar, Dated, Period, iso, parse_days
from ..trends.ranking import Choice, rank_period
from ..writing.outputs import deliver

Days: TypeAlias = str | int | timedelta


@naming_keywords()
def hot(
    inputs: object,
    *,
    end: str | date | None = None,
    window: Days | None = None,
    baseline: Days | None = None,
    history: object = None,
    every: Days | None = None,
    only_new: bool = False,
    trend_scorer: str | Scorer | Callable[..., Any] | None = None,
    trend_threshold: float | None = None,
    **options: Any,
) -> Result:
    """Rank the words of a window by their rise over the baseline, the period just before it.

    Dated inputs need `time_column`. The `window` (7 days) ends on `end`, by default the data's last day, and follows
    the `baseline` (56 days). `every` repeats that over the whole range. Undated inputs are compared with `history`.
    `top` is the number of hot words in a period. The other options are those of `discover`, and steer the discovery.
    """
    settings = make_settings(options)
    dated = {"time-column": settings.time_column, "end": end, "window": window, "baseline": baseline, "every": every}
    if history is not None and (clash := [name for name, value in dated.items() if value is not None]):
        raise NewwordError(f"--history compares files without dates: leave out either it or --{clash[0]}")
    if math.isnan(trend_threshold or 0):
        raise NewwordError("--trend-threshold takes a number, not NaN")
    step = None if every is None else parse_days("every", every)
    window_days = (step or periods.WINDOW_DAYS) if window is None else parse_days("window", window)
    baseline_days = periods.BASELINE_DAYS if baseline is None else parse_days("baseline", baseline)
    last_day = None if end is None else _parse_end(end)
    if not isinstance(trend_scorer, str | None):
        own = trend_scorer if isinstance(trend_scorer, Scorer) else Scorer("custom_trend", "a function", trend_scorer)
        settings, trend_scorer = replace(settings, plugins=(*settings.plugins, own)), own.name

    def arrange(find: Callable[[object], list[Source]]) -> list[Source]:
        sets = (history, periods.BEFORE), (inputs, periods.NOW)
        return [Dated(source, day) for given, day in sets for source in find(given)]

    with open_run(inputs, settings, None if history is None else arrange) as run:
        scorer, calendar = _trend_scorer(run, trend_scorer or "trend"), Calendar(run.lines)
        if trend_threshold is None:
            trend_threshold = -math.inf if settings.top else scorer.threshold
        if history is None:
            planned = periods.plan_periods(calendar, last_day, window_days, baseline_days, step)
        else:
            planned = periods.plan_history(calendar)
        choice = Choice(scorer, trend_threshold, only_new)
        return deliver(_rank(run, calendar, planned, choice, dated=history is None, walking=bool(step)))


def _parse_end(end: str | date) -> date:
    try:
        return parse_day(end)
    except NewwordError as error:
        raise NewwordError(f"--end: {error}") from None


def _trend_scorer(run: Run, name: str) -> Scorer:
    scorer = run.registry.get(Scorer, name)
    if missing := {*scorer.requires, *scorer.shows} - {*TREND_COLUMNS, "importance", "new", *run.plan.statistics}:
        raise NewwordError(
            f"the scorer {name} needs the column {min(missing)!r}, which nothing gives: "
            f"besides the statistics there are {', '.join(TREND_COLUMNS)}, importance and new"
        )
    return scorer


def _rank(run: Run, calendar: Calendar, planned: list[Period], choice: Choice, dated: bool, walking: bool) -> Result:
    ranked, parts = [period for period in planned if not calendar.fault(period)], list[dict[str, Array]]()
    for period in ranked:
        columns, window = rank_period(run, calendar, period, choice)
        label = objects([f"{iso(period.first)}/{iso(period.last)}"] * len(columns["word"]))
        parts.append(columns | {"period": label} if walking else columns)
    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    latest = ranked[-1]
    days = range(max(min(calendar.days), 0 if walking else latest.since), latest.last + 1)
    so_far = calendar.between(1, latest.last)
    mentions = count_mentions(run, so_far, columns["word"], days)
    columns["first_seen"] = objects([iso(day) if dated else "" for day in mentions.first_days.tolist()])
    columns["example"] = columns.pop("example")
    columns["series"] = objects(mentions.counts.tolist())
    details = {
        "series_labels": [iso(day) for day in days] if dated else ["before", "now"],
        "series_sizes": mentions.sizes.tolist(),
        "window_start": latest.first - days.start,
        "window": latest.window if dated else "the input",
        "baseline": latest.baseline if dated else "the history",
        "periods": len(ranked),
        "empty_periods": len(planned) - len(ranked),
        "trend_scorer": choice.scorer.name,
        "trend_threshold": choice.threshold,
    }
    return Result("hot", columns, replace(run, lines=so_far) if walking else window, details=details)
