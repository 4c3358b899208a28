"""The placeholders and hashtags of posts and comments are not prose."""

import re
from collections import Counter
from collections.abc import Iterator

from jieba_newword import SOFT_BREAK, Cleaner, hookimpl

from ._text import GAP, HAN_CLASS, Marked, note, replace

# What takes a noun shows that the user wrote the words, as in 请复制下面的网页链接.
NO_OBJECT = "(?<![的个该此条些和与是、])(?<!复制|打开|发送|输入|粘贴|提供)"
PLACEHOLDERS = {
    "网页链接": (rf"(?<![A-Z])O网页链接|{NO_OBJECT}网页链接(?![^\s\[@#/])|(?<![^\s。！？])网页链接(?![\w、])"),
    "视频(?<=[博拍]视频)": (
        r"(?:(?<![A-Za-z])L|(?<=[\s#。！？]))[-\w·]{1,30}(?<![我你他她们])的(?:微博|秒拍)视频(?![^\s\[@#/])"
    ),
    "全文(?<=[开起]全文)": r"(?<!点击|可以|无法|不能)(?:展开|收起)全文[cd]?(?!\S)",
    "转发微博": r"(?<!\S)转发微博。?(?!\S)",
    r"图片(?:评论)?(?!\S)": r"(?<!\S)(?:分享图片|查看图片|图片评论)(?!\S)",
}
"""Each under a pattern that is quick to look for, and finds the lines worth trying."""
HASHTAG = Marked(
    "#",
    rf"""\#(?:
        (?<![A-Za-z0-9#&/'"\\]\#)
      | (?:(?<=[0-9]\#)|(?<=[A-Za-z]{{2}}\#))(?=\w{{1,39}}[{HAN_CLASS}]\#)  # 666#话题#, but not C# or 1#楼和2#
    )(?:
        (?![A-Za-z0-9][^\#\n]{{0,40}}\#[A-Za-z0-9])                 # not #4和#5
        (?=[^\#\n]{{0,39}}[{HAN_CLASS}])(?P<closed>[^\s\#。][^\#。\n\v\t]{{0,39}})(?<![ ])\t?\#  # [话题] left the tab
      | (?P<latin>[A-Za-z0-9]{{2,30}})\#(?=\w{{1,39}}[{HAN_CLASS}]\#)  # or its end would open the next
      | (?=\w{{0,29}}[{HAN_CLASS}])(?P<open>\w{{2,30}})(?!\S)
    )""",
    re.VERBOSE,
)


def remove_placeholders(text: str, tally: Counter[str]) -> str:
    for sign, pattern in PLACEHOLDERS.items():
        pieces = []
        end = 0
        while found := re.compile(sign).search(text, end):
            start, stop = text.rfind("\n", 0, found.start()) + 1, text.index("\n", found.start())
            line, count = re.subn(pattern, GAP, text[start:stop])
            note(tally, "placeholders removed", count)
            pieces += [text[end:start], line]
            end = stop
        text = "".join([*pieces, text[end:]])
    return text


def part_hashtags(text: str, tally: Counter[str]) -> str:
    """On a line of its own, a hashtag is mined once, as any repeated line is."""
    return replace(HASHTAG, _on_its_own_line, text, tally, "hashtags set apart")


def _on_its_own_line(tag: re.Match[str]) -> str:
    return f"{SOFT_BREAK}#{tag['closed'] or tag['latin'] or tag['open']}#{SOFT_BREAK}"


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    summary = "removes what a site writes for a link or a picture, such as 网页链接"
    yield Cleaner("placeholders", summary, remove_placeholders, order=44, batched=True)
    yield Cleaner("hashtags", "makes a repeated hashtag count once", part_hashtags, order=46, batched=True)
