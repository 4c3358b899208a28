"""Which stretches of time are compared with which."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Array
from ..corpus.lines import DAY, HOUR
from ..errors import NewwordError
from .calendar import Calendar, any_between
from .times import Duration, End, day_label, time_label

WINDOW, BASELINE = Duration(7 * DAY), Duration(56 * DAY)


@dataclass(frozen=True)
class Period:
    """The baseline runs from `since` up to `start`, and the window from there up to `stop`."""

    since: int
    start: int
    stop: int

    def earlier(self, step: int) -> "Period":
        return Period(self.since - step, self.start - step, self.stop - step)


@dataclass(frozen=True)
class Schedule:
    """The periods that can be ranked, oldest first."""

    periods: list[Period]
    step: int
    """How long before each period the last one is taken to have ended."""
    unit: int = DAY
    """HOUR if the periods need not start at midnight."""
    dated: bool = True
    walking: bool = False
    """Whether the user asked for a row of periods."""
    skipped: int = 0

    def label(self, time: int) -> str:
        return day_label(time) if self.unit == DAY else time_label(time)

    def span(self, start: int, stop: int, joint: str = " to ") -> str:
        """With its last day or its last minute."""
        return f"{self.label(start)}{joint}{self.label(stop - 1)}"


def plan_periods(
    calendar: Calendar, end: End | None, window: Duration, baseline: Duration, every: Duration | None
) -> Schedule:
    """The periods are counted back from the end. Those without text cost nothing, however many they are."""
    times = calendar.times_with_reposts
    if not len(times):
        raise NewwordError(
            "no text has a date: name the column of dates with --time-column, or give earlier files with --history"
        )
    has_clock = bool((times % DAY).any())
    in_hours = any(duration.in_hours for duration in (window, baseline, every) if duration)
    if in_hours and not has_clock:
        raise NewwordError("the data has dates but no times of day: give --window, --baseline and --every in days")
    whole = HOUR if in_hours else DAY
    stop = end.stop(has_clock, in_hours) if end else (int(times[-1]) // whole + 1) * whole
    unit = HOUR if stop % DAY else whole
    last = Period(stop - window.minutes - baseline.minutes, stop - window.minutes, stop)

    step = every.minutes if every else HOUR if window.in_hours else DAY
    steps_back = _steps_with_text(calendar.times, last, step) if every else [0]
    periods = list(filter(partial(_can_rank, calendar), (last.earlier(steps * step) for steps in steps_back)))
    planned = -((int(times[0]) - last.start) // step) if every else 1
    schedule = Schedule(periods, step, unit, walking=bool(every), skipped=planned - len(periods))
    if not periods:
        raise NewwordError(_fault(calendar, last, schedule))
    return schedule


def _can_rank(calendar: Calendar, period: Period) -> bool:
    has_window = any_between(calendar.times, period.start, period.stop)
    return has_window and any_between(calendar.times, period.since, period.start)


def _steps_with_text(times: Array, last: Period, step: int) -> list[int]:
    """How many steps before the last one each window lies that holds some of these times, oldest first."""
    times = times[times < last.stop][::-1]
    fewest = np.maximum(-((times - last.start) // step), 0)
    most = (last.stop - 1 - times) // step
    fewest[1:] = np.maximum(fewest[1:], most[:-1] + 1)  # so that each window is named once
    named = fewest <= most
    ranges = zip(fewest[named].tolist(), most[named].tolist(), strict=True)
    return [steps for first, final in ranges for steps in range(first, final + 1)][::-1]


def _fault(calendar: Calendar, period: Period, schedule: Schedule) -> str:
    """Why the period cannot be ranked."""
    times = calendar.times_with_reposts
    dates = f"the data runs from {schedule.span(int(times[0]), int(times[-1]) + 1)}"
    if gap := calendar.odd_gap(period.start, period.stop):
        dates += f", with nothing between {gap[0]} and {gap[1]}"
    if any_between(calendar.times, period.start, period.stop):
        remedy = "change --end, shorten --window or lengthen --baseline"
        return f"the baseline, {schedule.span(period.since, period.start)}, is empty: {dates}; {remedy}"
    cause = "has only reposts of earlier texts" if any_between(times, period.start, period.stop) else "is empty"
    return f"the window, {schedule.span(period.start, period.stop)}, {cause}: {dates}; change --end or --window"
