"""What is left of JSON, HTML and subtitles in text that was copied out of them."""

import html
import re
from collections import Counter
from collections.abc import Iterator

from jieba_newword import SOFT_BREAK, Cleaner, hookimpl

from ._text import GAP, Marked, replace

# Each pattern opens with a literal, which `re` finds far faster than a class of characters.
UNICODE = Marked("\\", r"\\u[0-9a-fA-F]{4}(?:\\u[0-9a-fA-F]{4})*")
LINE_END = Marked("\\", r"\\(?:[rNt](?![a-z])|n(?![a-z])|(?<=[^\0-\x7f]\\)n)(?:\\[rnN])*")
r"""It follows Chinese, or no small letter follows it, as one does in \nabla and \times."""
REFERENCE = Marked("&", r"&(?:amp;){0,3}(?P<name>(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,8});)")
TAG = Marked(
    "<",
    r"""<(?:(?P<pinyin>r[pt])>[^<>\n]{0,40}</r[pt]>|/?(?i:(?P<inline>b|i|u|em|strong|font|span|mark|ruby|rb)
        |a|p|br|hr|div|img|h[1-6]|[ou]l|li|t[rdh]|table|tbody|su[bp]|code|pre|section|blockquote)
        (?:[ ]+[-\w:]+=[^<>\n]{0,1000})?[ ]?/?>)""",
    re.VERBOSE,
)
UNPRINTABLE = "[\0-\x1f\ud800-\udfff]"


def clean(text: str, tally: Counter[str]) -> str:
    text = replace(UNICODE, _decode_unicode, text, tally, "escapes decoded")
    text = replace(LINE_END, SOFT_BREAK, text, tally, "escapes decoded")
    text = replace(REFERENCE, _decode_reference, text, tally, "escapes decoded")
    return replace(TAG, lambda tag: "" if tag["inline"] or tag["pinyin"] else GAP, text, tally, "HTML tags removed")


def _decode_unicode(match: re.Match[str]) -> str:
    return re.sub(UNPRINTABLE, GAP, bytes.fromhex(match[0].replace("\\u", "")).decode("utf-16-be", "surrogatepass"))


def _decode_reference(match: re.Match[str]) -> str:
    return re.sub(UNPRINTABLE, GAP, html.unescape(f"&{match['name']}"))


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    summary = r"decodes \u697c, a literal \n and &nbsp;, and removes common HTML tags"
    yield Cleaner("escapes", summary, clean, order=10, batched=True)
