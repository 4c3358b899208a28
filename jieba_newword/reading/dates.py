"""Dates as people write them. A moment with a zone, or a Unix time, is read on China's clock."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone

from ..errors import NewwordError
from .english_dates import in_numbers

CHINA = timezone(timedelta(hours=8))
BLANKS = frozenset({"", "-", "nan", "nat", "<na>", "na", "n/a", "#n/a", "none", "null", "\\n"})
CLOCK = r"""
    \s*(?:\(?(?:星期|周|週)[一二三四五六日天]\)?)?[\sT_,]*
    (?:(?P<half>上午|下午|中午|晚上|凌晨)?\s*
       (?P<hour>[01]?\d|2[0-4])(?:[:时時点點]|(?=\d\d))
       (?:(?P<minute>[0-5]?\d)[:分]?(?:(?P<seconds>[0-6]?\d)(?:[.,]\d+)?秒?)?)?
       \s*(?P<meridiem>[AP]M)?
       \s*(?P<utc>Z|UTC|GMT)?\s*(?:(?P<sign>[+-])(?P<hours>[01]?\d):?(?P<minutes>[0-5]\d)?)?
    )?"""
WRITTEN = [
    re.compile(day + CLOCK, re.VERBOSE | re.IGNORECASE)
    for day in (
        r"(?P<year>\d{4})\s*[-/.年]\s*(?P<month>\d\d?)\s*[-/.月]\s*(?P<day>\d\d?)(?!\d)\s*[日号號]?",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?=\D|$|\d{4}$|\d{6}$)",
        r"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>\d{4})(?!\d)",
    )
]
ISO = re.compile(r"[12]\d{3}-\d\d-\d\d(?:[ T](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)?", re.ASCII)
NO_DATE = re.compile(
    r"""0[-0/.:\sTZ年月日]*                 # MySQL, and counters that were never set
      | 1900[-/.]0?1[-/.]0[0:\s]*          # Excel's zero
      | \#[A-Z][A-Z/0]*[!?]                # and its errors
      | [-—–―_/?]+ | [暂暫]?[无無] | 未知 | 不[详詳]""",
    re.VERBOSE,
)
YEAR_LAST = WRITTEN[-1]
UNIX = re.compile(r"(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?")
DAY_AND_HOUR = re.compile(r"20[0-3]\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])(?:[01]\d|2[0-3])")
SERIAL = re.compile(r"[34]\d{4}(?:\.\d+)?")
LONGEST = 80
LAST_SECOND = timedelta(days=1, seconds=-1)


def is_blank(value: object) -> bool:
    """Whether a cell holds nothing, in any of the ways that databases and data frames say so."""
    return str(value).strip().lower() in BLANKS


def parse_moment(value: object, day_first: bool | None = None) -> date:
    """From a date, a datetime, a Unix time or a text. With a time of day it is a `datetime`, without a zone."""
    try:
        moment = value if isinstance(value, date) and not is_blank(value) else _parse(_spelling(value), day_first)
        if isinstance(moment, datetime) and moment.tzinfo:
            return moment.astimezone(CHINA).replace(tzinfo=None)
        return moment
    except NewwordError:
        raise
    except (ValueError, OverflowError):
        raise NewwordError(
            f"{_spelling(value)!r} is not a date: write it like 2023-03-05, 2023年3月5日 or a Unix time"
        ) from None


class DateColumn:
    """Reads one column's dates. A date like 25/03/2023 settles how to read 03/04/2023."""

    def __init__(self) -> None:
        self._examples: dict[bool, str] = {}
        """A date that has its day first, under True, and one that has its month first, under False."""
        self._inferred = False

    @property
    def is_settled(self) -> bool:
        return bool(self._examples)

    def is_open(self, value: object) -> bool:
        """Whether the value has two readings, and no other has chosen between them yet."""
        return not self._examples and _has_two_readings(_leading_pair(value))

    def learn(self, value: object) -> None:
        pair = _leading_pair(value)
        if pair and min(pair) <= 12 < max(pair):
            self._examples.setdefault(pair[0] > 12, _spelling(value))

    def read(self, value: object) -> date | None:
        """None for a row without a date."""
        if isinstance(value, str) and ISO.fullmatch(value):  # most data, and many times faster
            with suppress(ValueError):
                return datetime.fromisoformat(value) if ":" in value else date.fromisoformat(value)
        if is_blank(value) or NO_DATE.fullmatch(_spelling(value)):
            return None
        if pair := _leading_pair(value):
            self.learn(value)
            self._inferred |= _has_two_readings(pair)
            if self._inferred and len(self._examples) > 1:
                raise NewwordError(
                    f"the column has both {self._examples[True]!r} and {self._examples[False]!r},"
                    " so its other dates are ambiguous (day or month first): write them like 2023-03-05"
                )
        return parse_moment(value, next(iter(self._examples), None))


def _spelling(value: object) -> str:
    """A column of 20230305 becomes one of floats when a cell is empty."""
    text = unicodedata.normalize("NFKC", str(value)[:LONGEST]).strip()
    whole = text.removesuffix(".0")
    return whole if whole.isdecimal() else text


def _leading_pair(value: object) -> tuple[int, int] | None:
    """The two numbers before the year, in a date that ends with it."""
    match = YEAR_LAST.fullmatch(_spelling(value)) if isinstance(value, str) else None
    return (int(match["first"]), int(match["second"])) if match else None


def _has_two_readings(pair: tuple[int, int] | None) -> bool:
    return pair is not None and 0 < min(pair) < max(pair) <= 12


def _parse(text: str, day_first: bool | None) -> date:
    for pattern in WRITTEN:
        if match := pattern.fullmatch(text):
            return _with_clock(_calendar_day(match, day_first), match.groupdict(""))
    if DAY_AND_HOUR.fullmatch(text):
        raise NewwordError(f"the date {text!r} is ambiguous (a day and hour, or a Unix time): write it like 2023-03-05")
    if SERIAL.fullmatch(text):
        raise NewwordError(f"{text!r} is not a date but a spreadsheet's day number: format the column as dates")
    if match := UNIX.fullmatch(text):
        return datetime.fromtimestamp(int(match[1]), CHINA)
    if numeric := in_numbers(text):
        return _parse(numeric, day_first)
    raise ValueError(text)


def _calendar_day(match: re.Match[str], day_first: bool | None) -> date:
    year = int(match["year"])
    if match.re is not YEAR_LAST:
        return date(year, int(match["month"]), int(match["day"]))
    first, second = int(match["first"]), int(match["second"])
    if not _has_two_readings((first, second)):
        day_first = first > second
    elif day_first is None:
        raise NewwordError(f"the date {match[0]!r} is ambiguous (day or month first): write it like 2023-03-05")
    return date(year, second, first) if day_first else date(year, first, second)


def _with_clock(day: date, clock: dict[str, str]) -> date:
    if not clock["hour"]:
        return day
    hour = _hour(int(clock["hour"]), clock["half"] or clock["meridiem"].upper())
    elapsed = timedelta(hours=hour, minutes=int(clock["minute"] or 0), seconds=int(clock["seconds"] or 0))
    if not (clock["utc"] or clock["sign"]):
        return datetime.combine(day, time()) + min(elapsed, LAST_SECOND)  # 24:00 keeps the day as written
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    return datetime.combine(day, time(), timezone(-offset if clock["sign"] == "-" else offset)) + elapsed


def _hour(written: int, half: str) -> int:
    """The hour of 24, given the word for the part of the day."""
    if not half or written > 12 or (half == "中午" and written > 9):
        return written
    if half == "晚上" and written == 12:
        return 24
    return written % 12 + (12 if half in ("PM", "中午", "下午", "晚上") else 0)
