"""`hot`: the words that are new or rising in a window of time."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated, Any, TypeAlias

from typing_extensions import Unpack

from ..errors import NewwordError
from ..options import Discovery, Keeping, Writing, takes_keywords
from ..pipeline.delivery import deliver
from ..pipeline.kit import Kit
from ..pipeline.opening import open_run
from ..pipeline.plan import TREND_COLUMNS, scorer_for
from ..pipeline.result import Result
from ..pipeline.run import Run
from ..pipeline.selection import Choice, least_score
from ..pipeline.settings import check_number, flag_of
from ..plugin.descriptors import Scorer
from ..reading.sources import Source
from ..trends import periods
from ..trends.calendar import Calendar
from ..trends.history import BEFORE, NOW, Dated, plan_history
from ..trends.periods import Schedule
from ..trends.ranking import Rise, Windows
from ..trends.series import series_of
from ..trends.times import Duration, parse_duration, parse_end

Length: TypeAlias = str | int | timedelta
DATED = ("time_column", "end", "window", "baseline", "every")


class HotOptions(Keeping, Writing, Discovery, total=False):
    """The keywords of `hot`."""

    time_column: Annotated[str | int | None, "The column or field that holds each text's date."]
    end: Annotated[str | date | None, "The window's last day, or the time at which it ends. By default the data's."]
    window: Annotated[Length | None, "The window's length, such as `6h`. By default 7 days, or `every`."]
    baseline: Annotated[Length | None, "The length of the period before the window. By default 56 days."]
    every: Annotated[Length | None, "Walk the whole range in steps of this length."]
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
        raise NewwordError(f"--history compares files without dates: leave out either it or {flag_of(clash[0])}")
    check_number("trend_threshold", options.get("trend_threshold") or 0)
    every = _duration("every", options.get("every"))
    window = _duration("window", options.get("window")) or every or periods.WINDOW
    baseline = _duration("baseline", options.get("baseline")) or periods.BASELINE
    end = None if (given := options.get("end")) is None else parse_end(given)
    own_columns = (*TREND_COLUMNS, "usual_texts", "importance", "new")
    scorer = scorer_for(kit.registry, options.get("trend_scorer") or "trend", "trend", own_columns)
    threshold = least_score(options.get("trend_threshold"), scorer.threshold, settings.top)
    rise = Rise(scorer, Choice(threshold, settings.top), bool(options.get("only_new")))

    def arrange(find: Callable[[object], list[Source]]) -> list[Source]:
        sets = (history, BEFORE), (inputs, NOW)
        return [Dated(source, day) for given, day in sets for source in find(given)]

    with open_run(kit, inputs, settings, None if history is None else arrange) as run:
        calendar = Calendar(run.lines.with_hashtags())
        if history is None:
            schedule = periods.plan_periods(calendar, end, window, baseline, every)
        else:
            schedule = plan_history(calendar)
        return deliver(_rank(run, calendar, schedule, rise))


def _duration(option: str, given: Length | None) -> Duration | None:
    return None if given is None else parse_duration(option, given)


def _rank(run: Run, calendar: Calendar, schedule: Schedule, rise: Rise) -> Result:
    windows = Windows.of(run, calendar, schedule)
    columns = windows.rank(rise)
    series = series_of(run, calendar, schedule, columns["word"], windows.blocked)
    latest = schedule.periods[-1]
    covered_since = max(latest.since, int(calendar.times[0]) // schedule.unit * schedule.unit)
    details = series.details | {
        "window": schedule.span(latest.start, latest.stop) if schedule.dated else "the input",
        "baseline": schedule.span(covered_since, latest.start) if schedule.dated else "the history",
        "periods": len(schedule.periods),
        "empty_periods": schedule.skipped,
        "data_ends": _data_end_within_window(calendar, schedule),
        "longest_gap": calendar.odd_gap(latest.start, latest.stop),
        "scorer": rise.scorer.name,
        "trend_threshold": rise.choice.threshold,
    }
    return Result("hot", columns | series.columns, windows.run, details=details)


def _data_end_within_window(calendar: Calendar, schedule: Schedule) -> str | None:
    """The time of the last text, if the window has whole days or hours after it."""
    last = int(calendar.times_with_reposts[-1])
    return schedule.label(last) if schedule.periods[-1].stop - last > schedule.unit else None
