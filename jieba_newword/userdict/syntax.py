"""A line of a user dictionary: how jieba reads it, and what its author meant."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

DEFAULT_TAG = "n"
"""jieba's TextRank passes over words that have no tag."""
WORD = r"[^\t-\r ]*.*?"
"""Anything. To take all before the first blank at once halves the time."""
LINE = re.compile(rf"^[ \t\r\v\f]*\ufeff*({WORD})(?: ([0-9]{{1,100}}))?(?: ([a-z]+))?[ \t\r\v\f]*$", re.MULTILINE)
"""Every line fits, because jieba takes whatever is neither a frequency nor a tag for a part of the word."""
TEXT_BREAK = re.compile(r"[^\u4e00-\u9fd5a-zA-Z0-9+#&._%-]")
"""jieba breaks the text at these characters before it looks anything up."""
NOT_HAN = re.compile(r"[^\u4e00-\u9fd5]")
COMMENT = re.compile(r"#(?!\S+#$)|//")
"""The start of a comment. #话题# is a hashtag."""
TRAILING_COMMENT = re.compile(r"\s(?:#|//).*")
SEPARATOR = re.compile(r"[\s、]+")
CELL_EDGE = re.compile(r"[,，;；|]")
IN_CELLS = re.compile(rf"{CELL_EDGE.pattern}\s*(?:[0-9a-z]|[A-Z]{{1,2}}\b|$)")
"""A comma before Chinese parts two cells only in a line where another plainly does."""
QUOTED_CELL = re.compile(r'(?<![^\s,;])"([^"]*)"(?![^\s,;])')
PINYIN_CELL = re.compile(r"\t[a-z]+(?: [a-z]+)+(?=\t|$)")
"""As in an input method's table."""
NUMBER = re.compile(r"-?\d{1,18}(?:\.\d*)?(?:[eE]\+?\d)?")
USUAL_TAG = re.compile(r"[a-z]{1,2}\d?|nr[a-z]{1,2}|eng", re.IGNORECASE)
OWN_TAG = re.compile(r"[^\W\d_][\w-]*")
"""After a frequency, anything is meant as a tag, even 品牌."""
LONGEST_TAG = 4


class Entry(NamedTuple):
    word: str
    frequency: int | None = None
    tag: str = ""

    def __str__(self) -> str:
        return " ".join(str(field) for field in self if field not in (None, ""))


class Misreading(NamedTuple):
    message: str
    meant: list[Entry] | None
    """The entries that the line stands for, or None if jieba may have read it rightly after all."""


def read_line(line: str) -> Entry:
    """The entry that jieba makes of a line."""
    word, frequency, tag = LINE.findall(line)[0]
    return Entry(word, int(frequency) if frequency else None, tag)


@lru_cache
def usable_tag(tag: str | None) -> str:
    """jieba reads only lower-case letters as a tag."""
    return re.sub("[^a-z]", "", (tag or "").lower()) or DEFAULT_TAG


def is_pure_latin(word: str) -> bool:
    """jieba keeps such a word whole without an entry."""
    return word.isascii() and word.isalnum()


def misreading(read: Entry) -> Misreading | None:
    """What is wrong, if jieba has read a line otherwise than a person would."""
    word = read.word
    if COMMENT.match(word):
        return Misreading(f"jieba has no comments, and takes {word!r} for a word", [])
    if TEXT_BREAK.search(word):
        meant = [entry for line in str(read).split("\r") for entry in _meant(line)]
        if word.split() != [word] or meant not in ([], [read]):
            remedy = "write `word frequency tag`, with single spaces and a lower-case tag"
            return Misreading(f"jieba takes {word!r} for the word; {remedy}", meant)
    if word.isascii() and read.frequency is None and len(read.tag) > LONGEST_TAG:
        return Misreading(f"jieba takes {word!r} for the word and {read.tag} for its tag", [])
    if word.isascii() and read.frequency and not read.tag:
        return Misreading(f"jieba takes {word!r} for the word and {read.frequency} for its frequency", None)
    return None


def _meant(line: str) -> list[Entry]:
    """Nothing, if the word itself holds a space: jieba has no way to match that."""
    line = PINYIN_CELL.sub("", TRAILING_COMMENT.sub("", line))
    line = QUOTED_CELL.sub(r"\1", line)
    if IN_CELLS.search(line):
        line = CELL_EDGE.sub(" ", line)
    fields = [field for field in SEPARATOR.split(line) if field]
    if not fields or COMMENT.match(fields[0]):
        return []
    if not NOT_HAN.search("".join(fields)):
        return [Entry(word) for word in fields]
    word, *rest = fields
    rest = [unicodedata.normalize("NFKC", field) for field in rest]
    if not word.isascii() and _ends_in_remark(rest):
        del rest[2:]
    numbers = [field for field in rest if NUMBER.fullmatch(field)]
    tags = [field for field in rest if field not in numbers]
    tag_shape = OWN_TAG if numbers and rest[0] == numbers[0] else USUAL_TAG
    if len(numbers) > 1 or len(tags) > 1 or not all(map(tag_shape.fullmatch, tags)):
        return []
    frequency = round(float(numbers[0])) if numbers else 0
    return [Entry(word, frequency if frequency > 0 else None, usable_tag(tags[0]) if tags else "")]


def _ends_in_remark(fields: list[str]) -> bool:
    """After a frequency and a tag. A further number would belong to a name with spaces, or to a second entry."""
    if len(fields) < 3 or any(map(NUMBER.fullmatch, fields[1:])):
        return False
    return bool(NUMBER.fullmatch(fields[0]) and USUAL_TAG.fullmatch(fields[1]) and fields[1].islower())
