"""A chat export opens each message with its time and a nickname, which would be the commonest new word."""

import re
from collections import Counter
from collections.abc import Iterator

from jieba_newword import RECORD_END, Cleaner, hookimpl

from ._text import note, outside, replace

MINUTES = re.compile(r":[0-5][0-9]")
DATE = r"(?:\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4})?日?,? *(?:(?:星期|周|週)[一二三四五六日天] *)?)"
TIME = rf"[\[(（【]?(?P<date>{DATE})?(?:[上下]午 ?)?\d{{1,2}}:\d\d(?P<seconds>:\d\d)?(?: ?[AaPp][Mm])?[\])）】]?"
NAME = r"(?P<name>[^\s:：，。！？][^\t:：，。！？]{0,39}?)"
BEFORE_MESSAGE = tuple(
    re.compile(layout)
    for layout in (
        rf"{TIME}[ \t]*(?:- )?{NAME} ?(?::(?!//|\d)|：)[ \t]*(?=\S)",  # 12:00 小王: 你好
        rf"{TIME} <{NAME}> ",
        rf"{TIME}\t{NAME}\t(?=.*[^\0-\x7f])",
        rf"{NAME}(?:[ \t]+|(?=[\[(（【])){TIME} ?[:：](?!\d)[ \t]*(?=\S)",  # 小王 (12:00): 你好
    )
)
ABOVE_MESSAGE = tuple(
    re.compile(layout)
    for layout in (rf"{TIME}[ \t]+{NAME}[:：]?\s*$", rf"{NAME}[:：]?(?:[ \t]+|(?=[\[(（【])){TIME} ?[:：]?\s*$")
)
NOTICE = re.compile(
    r"^[^，。\n]{0,60}(?:撤回了一条消息|加入了群聊|退出了群聊|拍了拍 ?[\"“][^，。\n]{1,40})。?$", re.MULTILINE
)
FEWEST_MESSAGES = 3
LONGEST_HEADER = 80


def clean(text: str, tally: Counter[str]) -> str:
    timed = _timed_lines(text)
    headers: dict[int, re.Match[str]] = {}
    for layout in (*BEFORE_MESSAGE, *ABOVE_MESSAGE):
        matches = {
            start: match
            for start, stop in timed.items()
            if start not in headers and (match := layout.match(text, start, stop))
        }
        if layout in ABOVE_MESSAGE:
            matches = _above_messages(text, matches)
        if _is_chat(list(matches.values()), sure=layout is BEFORE_MESSAGE[0]):
            headers |= matches
    note(tally, "chat headers removed", len(headers))
    if not headers:
        return text
    text = "".join(outside(text, sorted(header.span() for header in headers.values())))
    return replace(NOTICE, "", text, tally, "chat notices removed")


def _timed_lines(text: str) -> dict[int, int]:
    """The start and the end of each line that has a time near its start."""
    lines = {}
    position = 0
    while match := MINUTES.search(text, position):
        start = text.rfind("\n", 0, match.start()) + 1
        position = text.index("\n", match.start())
        if match.start() - start < LONGEST_HEADER:
            lines[start] = position
    return lines


def _above_messages(text: str, matches: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
    """None, unless most have a message under them. In a log or a timetable, each is followed by the next."""
    below = [match.endpos + 1 for match in matches.values()]
    messages = sum(start not in matches and not text.startswith(("\n", RECORD_END), start) for start in below)
    return matches if 2 * messages > len(matches) else {}


def _is_chat(matches: list[re.Match[str]], sure: bool) -> bool:
    """The same people speak again and again. With a date and seconds, the plainest layout needs no such proof."""
    if len(matches) < FEWEST_MESSAGES:
        return False
    if sure and all(match["seconds"] for match in matches):
        return True
    return 2 * len({match["name"] for match in matches}) <= len(matches)


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("chat", "removes the time and nickname before a chat's messages", clean, order=30, batched=True)
