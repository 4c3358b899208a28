"""Lengths of time as users write them, and moments as results show them. All are in minutes, as a line's time is."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from ..corpus.lines import DAY, HOUR
from ..errors import NewwordError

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


def day_label(time: int) -> str:
    return date.fromordinal(min(max(time // DAY, 1), date.max.toordinal())).isoformat()


def time_label(time: int) -> str:
    hour, minute = divmod(time % DAY, HOUR)
    return f"{day_label(time)}T{hour:02}:{minute:02}"
