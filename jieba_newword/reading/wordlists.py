"""Word lists, as people write them."""

import re
from pathlib import Path

from .decoding import read_text

COMMENT = re.compile(r"(?:^|\s)#.*")
JIEBA_LINE = re.compile(r"([^,]+) \d+ [a-z]+")
FIELD = re.compile(r'[^\s,;，；、"\ufeff]+')
HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]")


def read_words(path: Path) -> list[str]:
    """The words of a list or a dictionary, in order and once each, without frequencies, tags and comments."""
    return list(dict.fromkeys(word for line in read_text(path).split("\n") for word in _words(line)))


def _words(line: str) -> list[str]:
    entry = COMMENT.sub("", line).strip().partition("\t")[0]
    if whole := JIEBA_LINE.fullmatch(entry):  # the one form in which a word can hold a space
        return [whole[1].strip().lstrip("\ufeff")]
    fields = FIELD.findall(entry)
    # A frequency or a tag holds no Chinese, so a line of nothing but Chinese is several words.
    return fields if all(map(HAN.search, fields[1:])) else fields[:1]
