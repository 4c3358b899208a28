"""Files without dates, compared as two days: the history, and then the input."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ..corpus.lines import DAY
from ..errors import NewwordError
from ..reading.records import Record
from ..reading.sources import Source
from .calendar import Calendar, any_between
from .periods import Period, Schedule

BEFORE, NOW = 1, 2
"""The days that undated files are given, so that a text in both sets counts once, in the history."""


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


def plan_history(calendar: Calendar) -> Schedule:
    period = Period(BEFORE * DAY, NOW * DAY, (NOW + 1) * DAY)
    if not any_between(calendar.times, period.since, period.start):
        raise NewwordError("the baseline is empty: the --history has no text")
    if not any_between(calendar.times, period.start, period.stop):
        reposts = any_between(calendar.times_with_reposts, period.start, period.stop)
        cause = "all of the input is also in the --history" if reposts else "the input has no text"
        raise NewwordError(f"the window is empty: {cause}")
    return Schedule([period], DAY, dated=False)
