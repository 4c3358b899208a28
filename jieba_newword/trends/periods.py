"""Which stretches of time are compared with which."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

import numpy as np

from ..arrays import Array
from ..corpus.lines import DAY, HOUR, UNDATED, Lines
from ..errors import NewwordError
from ..reading.records import Record
from ..reading.sources import Source
from .times import Duration, End, day_label, time_label

WINDOW, BASELINE = Duration(7 * DAY), Duration(56 * DAY)
LONG_GAP = 365 * DAY
FEW_STRAYS, STRAY_SHARE = 20, 0.02
BEFORE, NOW = 1, 2
"""The days that undated files are given, so that a text in both sets counts once, in the history."""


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


@dataclass(frozen=True)
class Dated:
    """A source whose records all get one day."""

    source: Source
    day: int

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def size(self) -> int:
        return self.source.size

    @property
    def path(self) -> Path | None:
        return self.source.path

    def records(self, tally: Counter[str]) -> Iterator[Record]:
        day = date.fromordinal(self.day)
        return (record._replace(day=day) for record in self.source.records(tally))


class Calendar:
    """The times at which a run's lines were written, the empty ones apart."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._shard_times = []
        every_time = []
        for shard in lines.shards:
            empty = np.diff(shard.table.load().ends) == 1
            times = np.where(empty, UNDATED * DAY, shard.times())
            self._shard_times.append(_dated([np.delete(times, shard.dropped)]))
            every_time.append(_dated([times]))
        self.times = _dated(self._shard_times)
        """Distinct, and in order."""
        self.times_with_reposts = _dated(every_time)

    def between(self, start: int, stop: int) -> Lines:
        """The lines from `start` up to `stop`, without the shards that have none."""
        shards = zip(self._lines.shards, self._shard_times, strict=True)
        return Lines(tuple(shard for shard, times in shards if _any(times, start, stop))).during(start, stop - 1)

    def can_rank(self, period: Period) -> bool:
        return _any(self.times, period.start, period.stop) and _any(self.times, period.since, period.start)

    def odd_gap(self, period: Period) -> list[str] | None:
        """The days on each side of a gap that is likely to come of a wrong date.

        It lasts a year; or it could hold the window, and only a few stray texts after it have drawn the window there.
        """
        gaps = np.diff(self.times)
        odd = gaps >= max(gaps.max(initial=0), LONG_GAP)
        for last in range(max(len(gaps) - FEW_STRAYS, 0), len(gaps)):
            after = int(self.times[last + 1])
            if gaps[last] > max(period.stop - period.start, DAY) and after < period.stop:
                following = np.count_nonzero(self._text_times >= after)
                odd[last] |= following <= np.clip(STRAY_SHARE * len(self._text_times), 1, FEW_STRAYS)
        return list(map(day_label, self.times[odd.argmax() :][:2].tolist())) if odd.any() else None

    @cached_property
    def _text_times(self) -> Array:
        """One for each dated document."""
        tables = (shard.table.load() for shard in self._lines.shards)
        return np.concatenate([table.times[table.opens & (table.days != UNDATED)] for table in tables])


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
    periods = list(filter(calendar.can_rank, (last.earlier(steps * step) for steps in steps_back)))
    planned = -((int(times[0]) - last.start) // step) if every else 1
    schedule = Schedule(periods, step, unit, walking=bool(every), skipped=planned - len(periods))
    if not periods:
        raise NewwordError(_fault(calendar, last, schedule))
    return schedule


def plan_history(calendar: Calendar) -> Schedule:
    period = Period(BEFORE * DAY, NOW * DAY, (NOW + 1) * DAY)
    if not _any(calendar.times, period.since, period.start):
        raise NewwordError("the baseline is empty: the --history has no text")
    if not _any(calendar.times, period.start, period.stop):
        reposts = _any(calendar.times_with_reposts, period.start, period.stop)
        cause = "all of the input is also in the --history" if reposts else "the input has no text"
        raise NewwordError(f"the window is empty: {cause}")
    return Schedule([period], DAY, dated=False)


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
    if gap := calendar.odd_gap(period):
        dates += f", with nothing between {gap[0]} and {gap[1]}"
    if _any(calendar.times, period.start, period.stop):
        remedy = "change --end, shorten --window or lengthen --baseline"
        return f"the baseline, {schedule.span(period.since, period.start)}, is empty: {dates}; {remedy}"
    cause = "has only reposts of earlier texts" if _any(times, period.start, period.stop) else "is empty"
    return f"the window, {schedule.span(period.start, period.stop)}, {cause}: {dates}; change --end or --window"


def _dated(parts: list[Array]) -> Array:
    times = np.unique(np.concatenate([np.empty(0, np.int64), *parts]))
    dated: Array = times[times < UNDATED * DAY]
    return dated


def _any(times: Array, start: int, stop: int) -> bool:
    return bool(times.searchsorted(start) < times.searchsorted(stop))
