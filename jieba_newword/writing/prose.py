"""Telling the user's own text from an earlier output, before a file is replaced."""

import re
from codecs import BOM_UTF8
from collections.abc import Collection
from pathlib import Path
from statistics import median

from ..reading import earlier

CHINESE = re.compile(r"[\u3400-\u9fff]|\\u[4-9][0-9a-fA-F]{3}")
"""A character, as it is or as JSON escapes it."""
LONG_LINE = 8
"""Chinese characters in a typical line of text without punctuation. A list of words has three or four."""
ENGLISH_SENTENCE = re.compile(r"^[^#\n]*?(?:\b[A-Za-z]+,? ){8}", re.MULTILINE)
REVIEW_WORDS = rb"label|decision|note|remark|comment|keep|ok|accept|reject|review|check"
OWN_HEADING = re.compile(rb'(?i)"? *(?:(?:%b)(?:s|ed)?\b|[\x80-\xff]|$)' % REVIEW_WORDS)
"""A heading that no built-in plugin gives: one for labels or notes, any in Chinese, or none at all."""
DATA_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson", ".html")
"""What we write to such a file can always be recognised."""
DICTIONARY_SUFFIXES, FEWEST_LINES = (".txt", ".dict", ".utf8", ""), 3
"""There we write bare words only on request, so a few short lines are a search log or the user's own list."""


def has_own_column(path: Path, headings: Collection[str] = ()) -> bool:
    """Whether a file is an earlier table to which the user has added a column. Plugins give those with `headings`."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.readline(earlier.HEAD).removeprefix(BOM_UTF8)
    if not earlier.TABLE.match(header) or header.startswith(b"{"):
        return False
    given = {heading.encode() for heading in headings}
    return any(
        OWN_HEADING.match(cell) and cell not in given for cell in re.split(rb"[\t,]", header.rstrip(b"\r\n"))[1:]
    )


def holds_prose(path: Path, any_format: bool = True) -> bool:
    """Whether a file has text that no run could write again: in any format, or else in that of its extension."""
    if not path.is_file():
        return False
    head = earlier.read_head(path)
    if earlier.is_earlier_output(head):
        return False
    if not earlier.may_be_word_list(path):
        return True
    text = head.decode("utf-8", "replace")
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    characters = [len(CHINESE.findall(line)) for line in lines]
    if any(characters) and (path.suffix.lower() in DATA_SUFFIXES or median(characters) >= LONG_LINE):
        return True
    if not any_format and path.suffix.lower() in DICTIONARY_SUFFIXES and sum(map(bool, characters)) >= FEWEST_LINES:
        return True
    return bool(ENGLISH_SENTENCE.search(text))
