"""A chat export opens each message with its time and a nickname, which would be the commonest new word."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median, mode

from jieba_newword import RECORD_END, Cleaner, hookimpl

from ._text import note, outside

MINUTES = re.compile(r":[0-5][0-9]")
LINE_ENDS = re.compile(rf"{RECORD_END}|\n")
NEXT_LINE = re.compile(rf"(?:\n(?:{RECORD_END})?){{1,2}}")
"""Some converters put a blank line after every line."""
DATE = r"(?:\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4})?日?[,T]? *(?:(?:星期|周|週)[一二三四五六日天] *)?)"
CLOCK = r"(?P<hour>\d{1,2}):(?P<minute>\d\d)(?P<seconds>:\d\d)?"
PART_OF_DAY = r"(?:[上中下]午|[早晚]上|[凌清]晨|傍晚|半夜) ?"
TIME = rf"[\[(（【]?(?P<date>{DATE})?(?:{PART_OF_DAY})?{CLOCK}(?: ?[AaPp][Mm])?[\])）】]?"
NAME = r"(?P<name>[^\s:：，。！？][^\t\n:：，。！？]{0,39}?)"
IN_CELLS = rf"{TIME}\t{NAME}\t(?=.*[^\0-\x7f])"
BEFORE_MESSAGE = (
    rf"{TIME}[ \t]*(?:- )?{NAME} ?(?::(?!//|\d)|：)[ \t]*(?=\S)",  # 12:00 小王: 你好
    rf"{TIME} <{NAME}> ",
    IN_CELLS,
    rf"{NAME}(?:[ \t]+|(?=[\[(（【])){TIME} ?(?:：|:(?<!\d:)|:(?!\d))[ \t]*(?=\S)",  # 小王 (12:00): 你好
)
ABOVE_MESSAGE = (rf"{TIME}[ \t]+{NAME}[:：]?\s*$", rf"{NAME}[:：]?(?:[ \t]+|(?=[\[(（【])){TIME} ?[:：]?\s*$")
IN_BRACKETS = rf"(?=[^【]*:\d\d:\d\d){TIME} ?【{NAME}】"
"""Tried last, since QQ has a member's title there, and the nickname after it."""
ABOVE_TIME = rf"{NAME}[:：]?[ \t]*\n(?:{RECORD_END})?{TIME}[ \t]*$"
"""A line each for the nickname, the time and the message, as WeChat copies them."""
NOTICE = r"(?m)^[^，。\n]{0,60}(?:撤回了一条消息|加入了群聊|退出了群聊|拍了拍 ?[\"“][^，。\n]{1,40})。?$"
EVENT = (
    r"(?:告警|警告|报警|错误|异常|故障|失败|成功|完成|超时|通知|提示|信息|状态|日志|服务|模块|任务|演讲|论坛|报告|讲座)$"
    r"|\b(?:DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b"
)
"""What a log or an agenda has where a chat has a nickname."""
FEWEST_MESSAGES = 3
ROUND_MINUTES, SHORTEST_SESSION = 5, 15
LONGEST_HEADER = 80
CHECK_IN = re.compile("^已?(?:[早晚]安|打卡|[签簽]到|[谢謝]{2})$")
SPEECH = re.compile(f"[我你您咱吗吧呢啊呀哦嗯啦嘛么了？！]|哈哈|好的|收到|{CHECK_IN.pattern}")
SENTENCE = re.compile(f"{SPEECH.pattern}|[，。]")
SPOKEN_SHARE, FEWEST_SENTENCES = 0.25, 2
Header = re.Match[str]


def clean(text: str, tally: Counter[str]) -> str:
    timed = _timed_lines(text)
    if len(timed) < FEWEST_MESSAGES:
        return text
    headers = _headers(text, ABOVE_TIME, {_line_above(text, start): stop for start, stop in timed.items() if start})
    for layout in (*BEFORE_MESSAGE, *ABOVE_MESSAGE, IN_BRACKETS):
        taken = {header.endpos for header in headers}
        headers += _headers(text, layout, {start: stop for start, stop in timed.items() if stop not in taken})
    note(tally, "chat headers removed", len(headers))
    if not headers:
        return text
    headers.sort(key=re.Match.start)
    pieces = outside(text, [header.span() for header in headers])
    for place, header in enumerate(headers):
        pieces[place] += "".join(LINE_ENDS.findall(header[0]))
    text = "".join(pieces)
    text, notices = re.subn(NOTICE, "", text)
    note(tally, "chat notices removed", notices)
    return text


def _headers(text: str, layout: str, lines: dict[int, int]) -> list[Header]:
    """The headers in one layout that open these lines, if they make a chat."""
    pattern = re.compile(layout)
    matches = {start: match for start, stop in lines.items() if (match := pattern.match(text, start, stop))}
    if layout in (*ABOVE_MESSAGE, ABOVE_TIME):
        matches = _above_messages(text, matches)
    headers = list(matches.values())
    if len(headers) < FEWEST_MESSAGES:
        return []
    uses = Counter(header["name"] for header in headers)
    if layout in (ABOVE_TIME, IN_CELLS) and _lack_messages(headers):
        return []
    plainest = layout == BEFORE_MESSAGE[0]
    chats = (group for group in _by_file(text, headers) if _is_chat(group, uses, plainest))
    return [header for chat in chats for header in _without_messages(chat, uses)]


def _by_file(text: str, headers: list[Header]) -> Iterator[list[Header]]:
    """A record with several is a file or a whole talk, and no neighbour makes it a chat. The others are rows."""
    ends = [end.start() for end in re.finditer(RECORD_END, text)]
    rows = []
    for _, group in groupby(headers, lambda header: bisect(ends, header.start())):
        own = list(group)
        if len(own) >= FEWEST_MESSAGES:
            yield own
        else:
            rows += own
    if rows:
        yield rows


def _lack_messages(headers: list[Header]) -> bool:
    """Under a comment's time stands 回复, and after a logged query a city. Those vary little, and are no sentences."""
    messages = _messages(headers)
    names = {header["name"] for header in headers}
    if len(messages) > max(len(names), len(headers) / 2) or all(map(CHECK_IN.match, messages)):
        return False
    sentences = list(filter(SENTENCE.search, messages))
    return len(sentences) < max(SPOKEN_SHARE * len(messages), FEWEST_SENTENCES)


def _are_spoken(headers: list[Header]) -> bool:
    messages = _messages(headers)
    return len(list(filter(SPEECH.search, messages))) >= SPOKEN_SHARE * len(messages)


def _messages(headers: list[Header]) -> set[str]:
    text = headers[0].string
    starts = (header.end() if header.end() < header.endpos else _line_below(text, header) for header in headers)
    return {text[start : text.find("\n", start)].strip("0123456789 ") for start in starts}


def _without_messages(headers: list[Header], uses: Counter[str]) -> Iterator[Header]:
    """A message may open with a time too. It is written otherwise than the app's, and what follows never recurs."""
    forms = [(bool(header["date"]), bool(header["seconds"])) for header in headers]
    usual = mode(forms)
    return (header for header, form in zip(headers, forms, strict=True) if form == usual or uses[header["name"]] > 1)


def _line_below(text: str, header: Header) -> int:
    gap = NEXT_LINE.match(text, header.endpos)
    assert gap
    return gap.end()


def _line_above(text: str, start: int) -> int:
    end = start - len(RECORD_END) if text.endswith(RECORD_END, 0, start) else start
    return text.rfind("\n", 0, max(end - 1, 0)) + 1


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


def _above_messages(text: str, matches: dict[int, Header]) -> dict[int, Header]:
    """None, unless most have a message under them. In a log or a timetable, each is followed by the next."""
    below = [_line_below(text, match) for match in matches.values()]
    messages = sum(start not in matches and text[start : start + 1].strip() != "" for start in below)
    return matches if 2 * messages > len(matches) else {}


def _is_chat(matches: list[Header], uses: Counter[str], plainest: bool) -> bool:
    """The same people speak again and again, here or nearby. In the plainest layout, with seconds, one is enough."""
    if len(matches) >= FEWEST_MESSAGES and _is_timetable(matches):
        return False
    names = [match["name"] for match in matches]
    if 2 * sum(bool(re.search(EVENT, name)) for name in names) >= len(names):
        return False
    speakers = sum(count / uses[name] for name, count in Counter(names).items())
    if plainest and all(match["seconds"] for match in matches):
        return speakers < len(names)
    if 2 * speakers <= len(names):
        return True
    return 2 * speakers <= len(names) + 1 and _are_spoken(matches)  # a few headlines may share a subject too


def _is_timetable(matches: list[Header]) -> bool:
    """Its times are round, and most are far apart."""
    times = [60 * int(match["hour"]) + int(match["minute"]) for match in matches]
    if any(match["seconds"] for match in matches) or any(time % ROUND_MINUTES for time in times):
        return False
    return median(abs(later - earlier) for earlier, later in pairwise(times)) >= SHORTEST_SESSION


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("chat", "removes the time and nickname before a chat's messages", clean, order=30, batched=True)
