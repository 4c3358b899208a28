"""The markup of posts and comments is not prose."""

import re
from collections import Counter
from collections.abc import Iterator

from jieba_newword import SOFT_BREAK, Cleaner, hookimpl

from ._text import GAP, HAN_CLASS, note, outside, replace

# Each pattern opens with a literal, which `re` finds far faster than a class of characters.
EMOTICON = re.compile(
    rf"""\[(?<!\[\[)(?:
        (?=\w{{0,18}}[{HAN_CLASS}])(?:\w{{1,7}}|[^\W_]{{1,8}}_\w{{1,10}})\]  # [捂脸], [笑cry], [tv_微笑]
      | (?:doge|cry|good|OK|ok|NO)\]
      | (?<![A-Za-z0-9_)]\[)(?<![a-z0-9]\]\[)[A-Za-z]{{2,8}}\](?=[ ]?[^\0-\x7f]|\[|$)  # no index, as in a[row]
    )(?!\([!-~])                                                           # and no link of Markdown's""",
    re.VERBOSE | re.MULTILINE,
)
NAME = r"[-\w·]"
REPLY = re.compile(rf"回[复覆](?: ?@|(?<![^\n]..) ){NAME}{{1,30}} ?[:：]")
QUOTE = re.compile(rf"// ?@{NAME}{{1,30}} ?[:：]?")
MENTION = re.compile(
    rf"""@(?:(?<![A-Za-z0-9_.]@)|(?=[{HAN_CLASS}]))(?:  # no e-mail address
        {NAME}{{1,30}}(?:[:：]|(?=@))
      | (?={NAME}{{0,29}}[{HAN_CLASS}])(?![A-Z][a-z]{{3}})(?:{NAME}{{1,30}}(?!\S)|{NAME}{{1,12}}(?!{NAME}))
      | (?=[A-Z]{NAME}{{0,20}}[{HAN_CLASS}]){NAME}{{1,12}}(?!\S)
      | [a-z0-9][-\w]{{1,29}}(?=[ ]+[@{HAN_CLASS}]|[ ]*$)  # a handle, unlike Java's @Override
    )""",
    re.VERBOSE | re.MULTILINE,
)
PLACEHOLDERS = {
    "网页链接": re.compile(r"O网页链接|网页链接(?![^\s\[@#/])|(?<![^\s。，！？])网页链接"),
    "视频(?<=[博拍]视频)": re.compile(rf"(?:L|(?<![^\s#。，！？])){NAME}{{1,30}}的(?:微博|秒拍)视频"),
    "全文(?<=[开起]全文)": re.compile(r"(?:展开|收起)全文[cd]?(?!\S)"),
    "转发微博": re.compile(r"(?<!\S)转发微博。?(?!\S)"),
    r"图片(?:评论)?(?!\S)": re.compile(r"(?<!\S)(?:分享图片|查看图片|图片评论)(?!\S)"),
}
"""Each under a pattern that is quick to look for, and finds the lines worth trying."""
HASHTAG = re.compile(
    rf"""\#(?<![A-Za-z0-9#&/'"\\]\#)(?:
        (?![A-Za-z0-9][^\#\n]{{0,40}}\#[A-Za-z0-9])                 # not #4和#5
        (?=[^\#\n]{{0,39}}[{HAN_CLASS}])(?P<closed>[^\s\#。][^\#。\n\v\t]{{0,39}})(?<![ ])\t?\#  # [话题] left the tab
      | (?=\w{{0,29}}[{HAN_CLASS}])(?P<open>\w{{2,30}})(?!\S)
    )""",
    re.VERBOSE,
)
SHORT_CODE, LOOSE_SHARE = len("[大拇指]"), 0.25


def remove_emoticons(text: str, tally: Counter[str]) -> str:
    """A title or a term may stand in brackets too, but within its sentence. So a long code must often stand loose."""
    uses, loose = Counter[str](), Counter[str]()
    matches = list(EMOTICON.finditer(text))
    for match in matches:
        before, after = text[match.start() - 1], text[match.end()]
        uses[match[0]] += 1
        loose[match[0]] += before in "]。！？" or after == "[" or before.isspace() or after.isspace()
    codes = {code for code in uses if len(code) <= SHORT_CODE or loose[code] >= LOOSE_SHARE * uses[code]}
    spans = [match.span() for match in matches if match[0] in codes]
    note(tally, "emoticon codes removed", len(spans))
    return GAP.join(outside(text, spans))


def remove_mentions(text: str, tally: Counter[str]) -> str:
    """What a repost quotes gets a line of its own, so that it counts once however many pass it on."""
    text = replace(QUOTE, SOFT_BREAK, text, tally, "mentions removed")
    text = replace(REPLY, GAP, text, tally, "mentions removed")
    return replace(MENTION, GAP, text, tally, "mentions removed")


def remove_placeholders(text: str, tally: Counter[str]) -> str:
    for sign, pattern in PLACEHOLDERS.items():
        pieces = []
        end = 0
        while found := re.compile(sign).search(text, end):
            start, stop = text.rfind("\n", 0, found.start()) + 1, text.index("\n", found.start())
            pieces += [text[end:start], replace(pattern, GAP, text[start:stop], tally, "placeholders removed")]
            end = stop
        text = "".join([*pieces, text[end:]])
    return text


def part_hashtags(text: str, tally: Counter[str]) -> str:
    """On a line of its own, a hashtag is mined once, as any repeated line is."""
    text, count = HASHTAG.subn(lambda tag: f"{SOFT_BREAK}#{tag['closed'] or tag['open']}#{SOFT_BREAK}", text)
    note(tally, "hashtags set apart", count)
    return text


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("emoticons", "removes codes such as [捂脸] and [doge]", remove_emoticons, order=40, batched=True)
    yield Cleaner("mentions", "removes @name, 回复@name: and //@name:", remove_mentions, order=42, batched=True)
    summary = "removes what a site writes for a link or a picture, such as 网页链接"
    yield Cleaner("placeholders", summary, remove_placeholders, order=44, batched=True)
    yield Cleaner("hashtags", "makes a repeated hashtag count once", part_hashtags, order=46, batched=True)
