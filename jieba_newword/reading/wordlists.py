"""Word lists, as people write them."""

import re
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path

from ..errors import NewwordError
from .decoding import read_text

FIELD = re.compile(r'[^\s,;，；、|"\ufeff]+')
AFTER_WORD = r"(?: [0-9]+)?(?: [a-z]+)?(?:\t.*)?\n"
"""A frequency and a tag, or further columns."""
USUAL_WORD = re.compile(rf"({FIELD.pattern}){AFTER_WORD}")
USUAL_LINES = re.compile(rf"((?:(?!#){FIELD.pattern}{AFTER_WORD}){{1,1000}})|(.*)\n")
"""A run of lines that have one word each, which are read together, or else one other line."""
COMMENT = re.compile(r"(?:^|\s)#.*")
JIEBA_LINE = re.compile(r"([^,]+) \d+ [a-z]+")
HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]")
TYPED_LIST = rf"[^\s,;|、，]+(?:、|，(?={HAN.pattern})(?!.*\d))"
"""After the first word stands 、, or a Chinese comma and more Chinese. A glossary goes on with a tag or a number.

Slow to compile, so that waits for a line that needs it."""
ROW_NUMBER = re.compile(r'^"?(\d{1,9})"?(?:[ \t,;|、]+|[.)）](?!\d) *)(?=[^\s#])', re.MULTILINE)
HEAD = 2000
"""The characters that show whether a list is numbered."""
FIRST_NUMBERS = 20
"""The first rows may have been deleted."""
SLASHED_TAG = re.compile(rf"/(?<={HAN.pattern}/)(?:n[a-z]{{0,3}}|vn?|a|i|l)(?!\S)")
JSON = re.compile(r'\s*(?:\[ *|\[?\s*\{\s*)"')
"""Objects, or an array on one line. One with a word on each line reads as any list does."""
MISREAD = re.compile("[\u0080-\u07ff]{2,}")
"""A short list in GBK can be valid UTF-8 too: 学习 is then ѧϰ, which is no word that jieba could hold."""


def read_words(path: Path) -> list[str]:
    """The words of a list or a dictionary, in order, without frequencies, tags and comments."""
    words: list[str] = []
    text = read_text(path)
    if JSON.match(text):
        raise NewwordError(f"{path} is JSON, not a word list: save it with a word on each line")
    if _is_numbered(text[:HEAD]):
        text = ROW_NUMBER.sub("", text)
    text = SLASHED_TAG.sub("", text)
    for usual, other in USUAL_LINES.findall(text + "\n"):
        if other:
            words += _words(other)
        elif " " in usual or "\t" in usual:
            words += USUAL_WORD.findall(usual)
        else:
            words += usual.split()
    check_words(words, path)
    return words


def check_words(words: Collection[str], path: Path) -> None:
    """Refuse a list that is all misread."""
    if words and all(map(MISREAD.fullmatch, words)):
        raise NewwordError(f"{path} has no Chinese word, only {next(iter(words))!r} and the like: save it as UTF-8")


def _is_numbered(head: str) -> bool:
    """Most lines open with a number, and the numbers rise from the start. 996 and 360 may be words."""
    numbers = list(map(int, ROW_NUMBER.findall(head)))
    rising = all(earlier < later for earlier, later in pairwise(numbers))
    return len(numbers) > max(1, head.strip().count("\n") // 2) and rising and numbers[0] <= FIRST_NUMBERS


def _words(line: str) -> list[str]:
    entry = COMMENT.sub("", line).strip().partition("\t")[0]
    if whole := JIEBA_LINE.fullmatch(entry):  # the one form in which a word can hold a space
        return [whole[1].strip().lstrip("\ufeff")]
    fields = FIELD.findall(entry)
    # A frequency or a tag holds no Chinese, so a line of nothing but Chinese is several words.
    return fields if all(map(HAN.search, fields[1:])) or re.match(TYPED_LIST, entry) else fields[:1]
