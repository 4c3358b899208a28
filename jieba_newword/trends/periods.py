"""Which days are compared with which."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from ..corpus.lines import UNDATED, Lines
from ..errors import NewwordError
from ..reading.records import Record
from ..reading.sources import Source

DURATION = re.compile(r"([0-9]{1,5})\s*([dw]?)")
WINDOW_DAYS, BASELINE_DAYS = 7, 56
BEFORE, NOW = 1, 2
"""The days that undated files are given, so that a text in both sets counts once, in the history."""


@dataclass(frozen=True)
class Period:
    """Days as ordinals. The baseline runs from `since` to the day before `first`, and the window to `last`."""

    since: int
    first: int
    last: int

    @property
    def window(self) -> str:
        return f"{iso(self.first)} to {iso(self.last)}"

    @property
    def baseline(self) -> str:
        return f"{iso(self.since)} to {iso(self.first - 1)}"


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
        return (Record(record.text, day) for record in self.source.records(tally))


class Calendar:
    """The days on which a run's lines were written."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._shard_days: list[set[int]] = []
        self.days: set[int] = set()
        """Reposts included."""
        for shard in lines.shards:
            days = shard.days.load()
            self.days.update(np.unique(days[days != UNDATED]).tolist())
            self._shard_days.append(set(np.unique(np.delete(days, shard.dropped)).tolist()))

    def between(self, first: int, last: int) -> Lines:
        """The lines of these days, without the shards that have none."""
        shards = zip(self._lines.shards, self._shard_days, strict=True)
        chosen = Lines(tuple(shard for shard, days in shards if any(first <= day <= last for day in days)))
        return chosen.between(date.fromordinal(max(first, 1)), date.fromordinal(max(last, 1)))

    def fault(self, period: Period) -> str | None:
        """Why the period cannot be ranked."""
        dates = f"the data runs from {iso(min(self.days))} to {iso(max(self.days))}"
        if not self.between(period.first, period.last).shards:
            reposts = any(period.first <= day <= period.last for day in self.days)
            cause = "has only reposts of earlier texts" if reposts else "is empty"
            return f"the window, {period.window}, {cause}: {dates}; change --end or --window"
        if not self.between(period.since, period.first - 1).shards:
            remedy = "change --end, shorten --window or lengthen --baseline"
            return f"the baseline, {period.baseline}, is empty: {dates}; {remedy}"
        return None


def plan_periods(calendar: Calendar, end: date | None, window: int, baseline: int, every: int | None) -> list[Period]:
    """Oldest first. They are counted back from the end, for as long as some day of the data lies before them."""
    if not calendar.days:
        raise NewwordError(
            "no text has a date: name the column of dates with --time-column, or give earlier files with --history"
        )
    last = end.toordinal() if end else max(calendar.days)
    lasts = range(last, min(calendar.days) + window - 1, -every) if every else []
    periods = [Period(day - window - baseline + 1, day - window + 1, day) for day in lasts or [last]]
    if all(map(calendar.fault, periods)):
        raise NewwordError(calendar.fault(periods[0]))
    return periods[::-1]


def plan_history(calendar: Calendar) -> list[Period]:
    if not calendar.between(BEFORE, BEFORE).shards:
        raise NewwordError("the baseline is empty: the --history has no text")
    if not calendar.between(NOW, NOW).shards:
        cause = "all of the input is also in the --history" if NOW in calendar.days else "the input has no text"
        raise NewwordError(f"the window is empty: {cause}")
    return [Period(BEFORE, NOW, NOW)]


def parse_days(option: str, value: str | int | timedelta) -> int:
    if isinstance(value, timedelta) and value == timedelta(value.days):
        value = value.days
    match = DURATION.fullmatch(str(value).strip().lower())
    if not match or not int(match[1]):
        raise NewwordError(f"--{option} takes whole days or weeks, such as 7d or 8w, not {str(value)!r}")
    return int(match[1]) * (7 if match[2] == "w" else 1)


def iso(day: int) -> str:
    return date.fromordinal(max(day, 1)).isoformat()
