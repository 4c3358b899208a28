"""Runs the cleaners over the texts of a shard's records."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby, islice

from ..errors import NewwordError
from ..plugin.descriptors import Cleaner

RECORD_END = "\x1e\n"
"""The line that parts the records which a batched cleaner is given at once."""
SOFT_BREAK = "\v"
"""A line end that a cleaner may add. The lines on both sides of it keep one line number, and so one document."""
STRIPPED = "pieces of boilerplate stripped"


def clean(texts: list[str], cleaners: Sequence[Cleaner], tally: Counter[str]) -> list[str]:
    """Each text after all the cleaners, ending with a line end."""
    texts = _ended(texts)
    for batched, group in groupby(cleaners, lambda cleaner: cleaner.batched):
        if batched:
            texts = _clean_batch(texts, list(group), tally)
        else:
            for cleaner in group:
                texts = _ended([_cleaned(cleaner, text, tally) for text in texts])
    return texts


def respelled(words: list[str], cleaners: Iterable[Cleaner]) -> list[str]:
    """The user's words as the cleaned text has them. Ｃ位, copied from the text, must name the find C位."""
    lines = written = "\n".join([*words, ""])
    for cleaner in cleaners:
        if cleaner.respells and words:
            lines = _cleaned(cleaner, lines, Counter())
    if lines == written:
        return words
    cleaned = iter(lines.split("\n"))
    return ["\n".join(islice(cleaned, word.count("\n") + 1)) or word for word in words]


def stripping(patterns: Sequence[str]) -> Cleaner:
    """The cleaner that removes what the user's own regular expressions match. It sees the text as it was read."""
    compiled = [re.compile(pattern, re.MULTILINE) for pattern in patterns]
    return Cleaner("strip", "removes the matches of --strip", partial(_strip, compiled), order=0)


def _strip(patterns: Sequence[re.Pattern[str]], text: str, tally: Counter[str]) -> str:
    def line_ends(match: re.Match[str]) -> str:
        if match[0]:
            tally[STRIPPED] += 1
        return "\n" * match[0].count("\n")  # so that the lines keep their numbers

    for pattern in patterns:
        text = pattern.sub(line_ends, text)
    return text


def _cleaned(cleaner: Cleaner, text: str, tally: Counter[str]) -> str:
    cleaned = cleaner.function(text, tally)
    if not isinstance(cleaned, str):
        raise NewwordError(f"the cleaner {cleaner.name} must return the text, not {cleaned!r:.40}")
    return cleaned


def _ended(texts: list[str]) -> list[str]:
    return [text if text.endswith("\n") else text + "\n" for text in texts]


def _clean_batch(texts: list[str], cleaners: Sequence[Cleaner], tally: Counter[str]) -> list[str]:
    if RECORD_END[0] in "".join(texts):
        texts = [text.replace(RECORD_END[0], SOFT_BREAK) for text in texts]
    batch = RECORD_END.join(texts)
    for cleaner in cleaners:
        batch = _cleaned(cleaner, batch, tally)
    cleaned = batch.split(RECORD_END) if RECORD_END[0] in batch else [batch]  # the test is ten times as quick
    if len(cleaned) != len(texts):
        names = ", ".join(cleaner.name for cleaner in cleaners)
        raise NewwordError(f"a batched cleaner must keep each RECORD_END, and one of these did not: {names}")
    return cleaned
