"""Lengths of time as users write them, and moments as results show them. All are in minutes, as a line's time is."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from ..corpus.lines import DAY, HOUR, minutes_of
from ..errors import NewwordError
from ..reading.dates import parse_moment

UNITS = {"h": HOUR, "": DAY, "d": DAY, "w": 7 * DAY}
DURATION = re.compile(r"([0-9]{1,5})\s*([hdw]?)")


@dataclass(frozen=True)
class Duration:
    minutes: int
    in_hours: bool = False
    """As it was written: 24h need not start at midnight, as 1d does."""


def parse_duration(option: str, value: str | int | timedelta) -> Duration:
    if isinstance(value, timedelta) and not value % timedelta(hours=1):
        value = f"{value // timedelta(hours=1)}h" if value.seconds else value.days
    match = DURATION.fullmatch(str(value).strip().lower())
    if not match or not int(match[1]):
        raise NewwordError(f"--{option} takes whole hours, days or weeks, such as 6h, 7d or 8w, not {str(value)!r}")
    return Duration(int(match[1]) * UNITS[match[2]], match[2] == "h")


@dataclass(frozen=True)
class End:
    """The last day of a window, or the time at which it ends."""

    moment: date
    is_written: bool
    """Midnight that is written out is a time. In an object, such as pandas' Timestamp, it may stand for its day."""

    def stop(self, has_clock: bool, in_hours: bool) -> int:
        """The first minute after the window, given whether the data has times of day and the lengths are in hours."""
        minutes = minutes_of(self.moment)
        is_time = isinstance(self.moment, datetime) and (self.is_written or in_hours or minutes % DAY > 0)
        return minutes if is_time and has_clock else (minutes // DAY + 1) * DAY


def parse_end(value: str | date) -> End:
    try:
        return End(parse_moment(value), isinstance(value, str))
    except NewwordError as error:
        raise NewwordError(f"--end: {error}") from None


def day_label(time: int) -> str:
    return date.fromordinal(min(max(time // DAY, 1), date.max.toordinal())).isoformat()


def time_label(time: int) -> str:
    hour, minute = divmod(time % DAY, HOUR)
    return f"{day_label(time)}T{hour:02}:{minute:02}"
