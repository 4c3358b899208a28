"""`hot`: the words that are new or rising in a window of time."""

import math
from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated, Any, TypeAlias

import numpy as np
from typing_extensions import Unpack

from ..arrays import Array, objects
from ..errors import NewwordError
from ..options import Discovery, Keeping, Writing, takes_keywords
from ..pipeline.delivery import deliver
from ..pipeline.kit import Kit
from ..pipeline.plan import TREND_COLUMNS, choose_scorer
from ..pipeline.result import Result
from ..pipeline.run import Run, open_run
from ..pipeline.selection import Choice, least_score
from ..plugin.descriptors import Scorer
from ..reading.dates import parse_day
from ..reading.sources import Source
from ..trends import periods
from ..trends.mentions import count_mentions
from ..trends.periods import Calendar, Dated, Period, iso, parse_days
from ..trends.ranking import Rise, rank_period

Days: TypeAlias = str | int | timedelta
DATED = ("time_column", "end", "window", "baseline", "every")


class HotOptions(Keeping, Writing, Discovery, total=False):
    """The keywords of `hot`."""

    time_column: Annotated[str | int | None, "The column or field that holds each text's date."]
    end: Annotated[str | date | None, "The window's last day. By default the data's last day."]
    window: Annotated[Days | None, "The window's length. By default 7 days, or `every`."]
    baseline: Annotated[Days | None, "The length of the period before the window. By default 56 days."]
    every: Annotated[Days | None, "Walk the whole range in steps of this length."]
    history: Annotated[object, "For undated inputs: the earlier texts."]
    only_new: Annotated[bool | None, "Keep only the words that the baseline lacks."]
    trend_scorer: Annotated[str | Scorer | Callable[..., Any] | None, "What ranks the rise. By default `trend`."]
    trend_threshold: Annotated[float | None, "The least score of a rise."]


@takes_keywords
def hot(kit: Kit, inputs: object, **options: Unpack[HotOptions]) -> Result:
    """Rank the words of a window by their rise over the baseline, the period just before it.

    Dated inputs need `time_column`, and undated ones `history`. `top` is the number of hot words in a period.
    """
    settings = kit.settings("hot", options)
    history = options.get("history")
    if history is not None and (clash := [name for name in DATED if options.get(name) is not None]):
        flag = clash[0].replace("_", "-")
        raise NewwordError(f"--history compares files without dates: leave out either it or --{flag}")
    if math.isnan(options.get("trend_threshold") or 0):
        raise NewwordError("--trend-threshold takes a number, not NaN")
    step = _days("every", options.get("every"), 0)
    window_days = _days("window", options.get("window"), step or periods.WINDOW_DAYS)
    baseline_days = _days("baseline", options.get("baseline"), periods.BASELINE_DAYS)
    last_day = None if (end := options.get("end")) is None else _parse_end(end)

    def arrange(find: Callable[[object], list[Source]]) -> list[Source]:
        sets = (history, periods.BEFORE), (inputs, periods.NOW)
        return [Dated(source, day) for given, day in sets for source in find(given)]

    with open_run(kit, inputs, settings, None if history is None else arrange) as run:
        scorer = _trend_scorer(run, options.get("trend_scorer") or "trend")
        threshold = least_score(options.get("trend_threshold"), scorer.threshold, settings.top)
        calendar = Calendar(run.lines)
        if history is None:
            planned = periods.plan_periods(calendar, last_day, window_days, baseline_days, step)
        else:
            planned = periods.plan_history(calendar)
        rise = Rise(scorer, Choice(threshold, settings.top), bool(options.get("only_new")))
        return deliver(_rank(run, calendar, planned, rise, dated=history is None, walking=bool(step)))


def _days(option: str, given: Days | None, default: int) -> int:
    return default if given is None else parse_days(option, given)


def _parse_end(end: str | date) -> date:
    try:
        return parse_day(end)
    except NewwordError as error:
        raise NewwordError(f"--end: {error}") from None


def _trend_scorer(run: Run, given: str | Scorer | Callable[..., Any]) -> Scorer:
    scorer = choose_scorer(run.registry, given)
    if missing := {*scorer.requires, *scorer.shows} - {*TREND_COLUMNS, "importance", "new", *run.plan.statistics}:
        raise NewwordError(
            f"the scorer {scorer.name} needs the column {min(missing)!r}, which nothing gives: "
            f"besides the statistics there are {', '.join(TREND_COLUMNS)}, importance and new"
        )
    return scorer


def _rank(run: Run, calendar: Calendar, planned: list[Period], rise: Rise, dated: bool, walking: bool) -> Result:
    ranked, parts = [period for period in planned if not calendar.fault(period)], list[dict[str, Array]]()
    for period in ranked:
        columns, window = rank_period(run, calendar, period, rise)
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
        "trend_scorer": rise.scorer.name,
        "trend_threshold": rise.choice.threshold,
    }
    return Result("hot", columns, run.of_part(so_far) if walking else window, details=details)
