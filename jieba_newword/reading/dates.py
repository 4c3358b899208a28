"""Dates as people write them. A moment with a zone, or a Unix time, falls on its day in China."""

import re
import unicodedata
from datetime import date, datetime, timedelta, timezone

from ..errors import NewwordError

CHINA = timezone(timedelta(hours=8))
BLANKS = frozenset({"", "-", "nan", "nat", "<na>", "na", "n/a", "#n/a", "none", "null", "\\n"})
CLOCK = r"""
    \s*(?:\(?(?:星期|周|週)[一二三四五六日天]\)?)?[\sT_,]*
    (?:(?P<half>上午|下午|中午|晚上|凌晨)?\s*
       (?P<hour>[01]?\d|2[0-4])(?:[:时時点點]|(?=\d\d))(?:(?P<minute>[0-5]?\d)[:分]?(?:[0-6]?\d(?:[.,]\d+)?秒?)?)?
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
UNIX = re.compile(r"(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?")
DAY_AND_HOUR = re.compile(r"20[0-3]\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])(?:[01]\d|2[0-3])")
SERIAL = re.compile(r"[34]\d{4}(?:\.\d+)?")
MONTH_NAME = re.compile(r"(?=.*\b\d{4}\b).*\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.IGNORECASE)
LONGEST = 80


def is_blank(value: object) -> bool:
    """Whether a cell holds nothing, in any of the ways that databases and data frames say so."""
    return str(value).strip().lower() in BLANKS


def parse_day(value: object) -> date:
    """The day of a date, a datetime, a Unix time, or a text that spells one of them."""
    if not is_blank(value):  # first, as pandas' NaT is a datetime
        if isinstance(value, datetime):
            return _day(value)
        if isinstance(value, date):
            return value
    text = unicodedata.normalize("NFKC", str(value)[:LONGEST]).strip()
    try:
        return _day(_moment(text))
    except NewwordError:
        raise
    except (ValueError, OverflowError):
        raise NewwordError(f"{text!r} is not a date: write it like 2023-03-05, 2023年3月5日 or a Unix time") from None


def _day(moment: datetime) -> date:
    return (moment.astimezone(CHINA) if moment.tzinfo else moment).date()


def _moment(text: str) -> datetime:
    for pattern in WRITTEN:
        if match := pattern.fullmatch(text):
            return _written(match)
    if DAY_AND_HOUR.fullmatch(text):
        raise NewwordError(f"the date {text!r} is ambiguous (a day and hour, or a Unix time): write it like 2023-03-05")
    if SERIAL.fullmatch(text):
        raise NewwordError(f"{text!r} is not a date but a spreadsheet's day number: format the column as dates")
    if match := UNIX.fullmatch(text):
        return datetime.fromtimestamp(int(match[1]), CHINA)
    if MONTH_NAME.match(text):  # mail, feeds and Weibo
        from email.utils import parsedate_to_datetime

        return parsedate_to_datetime(text if ":" in text else f"{text} 00:00")
    raise ValueError(text)


def _written(match: re.Match[str]) -> datetime:
    parts = match.groupdict("")
    if "month" in parts:
        month, day = int(parts["month"]), int(parts["day"])
    else:
        month, day = sorted((int(parts["first"]), int(parts["second"])))
        if 0 < month < day <= 12:
            raise NewwordError(f"the date {match[0]!r} is ambiguous (day or month first): write it like 2023-03-05")
    midnight = datetime(int(parts["year"]), month, day)
    if not (parts["utc"] or parts["sign"]):
        return midnight
    hour = int(parts["hour"])
    if half := parts["half"] or parts["meridiem"].upper():
        hour = hour % 12 + 12 * (half in ("PM", "中午", "下午", "晚上"))
    offset = timedelta(hours=int(parts["hours"] or 0), minutes=int(parts["minutes"] or 0))
    zone = timezone(-offset if parts["sign"] == "-" else offset)
    return midnight.replace(tzinfo=zone) + timedelta(hours=hour, minutes=int(parts["minute"] or 0))
