"""The markup of posts and comments is not prose."""

import re
from collections import Counter
from collections.abc import Iterator

from jieba_newword import SOFT_BREAK, Cleaner, hookimpl

from ._text import GAP, HAN_CLASS, Marked, note, outside, replace

# Each pattern opens with a literal, which `re` finds far faster than a class of characters.
EMOTICON = Marked(
    "]",
    rf"""\[(?<!\[\[)(?:
        (?=\w{{0,18}}[{HAN_CLASS}])(?:\w{{1,7}}|[^\W_]{{1,8}}_\w{{1,10}})\]  # [捂脸], [笑cry], [tv_微笑]
      | (?:doge|cry|good|OK|ok|NO)\]
      | (?<![A-Za-z0-9_)]\[)(?<![a-z0-9]\]\[)[A-Za-z]{{2,8}}\](?=[ ]?[^\0-\x7f]|\[|$)  # no index, as in a[row]
    )(?!\([!-~])                                                           # and no link of Markdown's""",
    re.VERBOSE | re.MULTILINE,
)
AFTER_TERM = re.compile("[的和与與或是中里裡、]")
BEFORE_TERM = re.compile(
    "(?<=[把被将將在和与與或从從为為、])|(?<=[获獲]得|得到|打[开開]|[点點][击擊]|[选選][择擇]|使用|[进進]入)"
)
"""These need a noun beside them."""
BEFORE_EMOTICON = "]吧啊呢吗嗎啦呀哈哦嘛"
CLAUSE_STARTS = "。！？，了"
LOOSE_SHARE = 0.25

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
    rf"""\#(?<![A-Za-z0-9#&/'"\\]\#)(?:
        (?![A-Za-z0-9][^\#\n]{{0,40}}\#[A-Za-z0-9])                 # not #4和#5
        (?=[^\#\n]{{0,39}}[{HAN_CLASS}])(?P<closed>[^\s\#。][^\#。\n\v\t]{{0,39}})(?<![ ])\t?\#  # [话题] left the tab
      | (?=\w{{0,29}}[{HAN_CLASS}])(?P<open>\w{{2,30}})(?!\S)
    )""",
    re.VERBOSE,
)


def remove_emoticons(text: str, tally: Counter[str]) -> str:
    """A title or a term may stand in brackets too, but within its sentence. So a code must often stand loose."""
    loose, bound = Counter[str](), Counter[str]()
    matches = EMOTICON.matches(text)
    for match in matches:
        before, after = text[match.start() - 1], text[match.end()]
        if BEFORE_TERM.match(text, match.start()) or AFTER_TERM.match(after):
            bound[match[0]] += 1
        elif before in BEFORE_EMOTICON or after in "[#" or after.isspace() or match[0].isascii() or "_" in match[0]:
            loose[match[0]] += 1
        elif not (after.isalnum() and (before.isspace() or before in CLAUSE_STARTS)):  # either may open a clause
            bound[match[0]] += 1
    terms = {code for code in bound if loose[code] < LOOSE_SHARE * (loose[code] + bound[code])}
    spans = [match.span() for match in matches if match[0] not in terms]
    note(tally, "emoticon codes removed", len(spans))
    return GAP.join(outside(text, spans))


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
    return f"{SOFT_BREAK}#{tag['closed'] or tag['open']}#{SOFT_BREAK}"


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("emoticons", "removes codes such as [捂脸] and [doge]", remove_emoticons, order=40, batched=True)
    summary = "removes what a site writes for a link or a picture, such as 网页链接"
    yield Cleaner("placeholders", summary, remove_placeholders, order=44, batched=True)
    yield Cleaner("hashtags", "makes a repeated hashtag count once", part_hashtags, order=46, batched=True)
