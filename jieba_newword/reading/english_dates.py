"""Dates with English names, as mail, feeds, Weibo, Java and JavaScript write them."""

import re

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
ZONES = {
    "UT": 0, "CST": 8, "HKT": 8, "SGT": 8, "JST": 9, "KST": 9, "CET": 1, "CEST": 2,
    "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip
"""Hours east of Greenwich. Beside Chinese text, CST is China's and not Chicago's."""
MONTH = rf"(?i)\b({'|'.join(MONTHS)})[a-z]*\.?"
YEAR = r"(?<![-+\d])\d{4}(?!\d)|(?<=[A-Za-z]-)\d{4}"
"""No zone's offset."""
DAY_AND_CLOCK = r"(?i)\D*(\d\d?)(?:st|nd|rd|th)?\b\W*(?:at )?(.*)"
ZONE_NAME = r" (?!AM|PM|UTC|GMT)([A-Z]{2,5}|\w+/\w+)\b"
ZONE_COMMENT = r"\s*\(.*\)$"


def in_numbers(text: str) -> str | None:
    """The same moment with its year first and no names, or None if it is no such date."""
    text = re.sub(ZONE_COMMENT, "", text)
    month, year = re.search(MONTH, text), re.search(YEAR, text)
    if not (month and year):
        return None
    rest = f"{text[: year.start()]} {text[year.end() :]}".replace(month[0], " ")
    if not (found := re.fullmatch(DAY_AND_CLOCK, rest)):
        return None
    day, clock = found.groups()
    has_offset = re.search(r"[-+]\d", clock)
    clock = re.sub(ZONE_NAME, "" if has_offset else _offset, clock)
    return f"{year[0]}-{MONTHS.index(month[1].lower()) + 1}-{day} {clock}".strip()


def _offset(zone: re.Match[str]) -> str:
    """A time in any other zone stays as it is written."""
    return f" {ZONES[zone[1]]:+03}" if zone[1] in ZONES else ""
