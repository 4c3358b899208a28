"""What mostly stands round a word: quotation marks, or the first half of its name."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from jieba_newword import LATIN_CLASS, Array, Statistic, Table, code_points, hookimpl, sample_contexts

BRACKETS = ("《》", "〈〉", "「」", "『』", "“”")
PARTINGS = " \t\u3000」”"
LATIN_WORD = re.compile(f"[{LATIN_CLASS}]+")
AFTER_NUMBER = re.compile(rf"(?<!\d)(\d{{2,3}})[{PARTINGS}]*$")
"""Not a year, which goes before any event's name."""
AFTER_LATIN = re.compile(rf"[A-Za-z][{LATIN_CLASS}]*,?(?: \d+)? $")
RADIUS = 16
SAMPLES = 32
MOSTLY = 0.6


def surroundings(table: Table) -> dict[str, Array]:
    words = table["word"]
    contexts = sample_contexts(table.run.corpus, words, RADIUS, table["count"] // SAMPLES)
    most = MOSTLY * np.bincount(contexts.word, minlength=len(words))
    left = contexts.left[:, 0]
    right = contexts.right[:, 0]
    enclosed = np.any(
        [(left == ord(opening)) & (right == ord(closing)) for opening, closing in map(tuple, BRACKETS)], 0
    )

    parted = contexts.take(np.isin(left, code_points(f"{PARTINGS}0123456789")))
    heads = Counter[tuple[int, str]]()
    for row, (before, _) in zip(parted.word.tolist(), parted.texts(), strict=True):
        heads[row, _head(words[row], before)] += 1
    tail = np.zeros(len(words), bool)
    tail[[row for (row, head), count in heads.items() if head and count > most[row]]] = True
    return {"quoted": np.bincount(contexts.word, enclosed, len(words)) > most, "tail": tail}


def _head(word: str, before: str) -> str:
    """What the word continues, if anything: any Latin name for the Pro of a phone, or the number of 618 家电促销."""
    if LATIN_WORD.fullmatch(word):
        return "a Latin name" if AFTER_LATIN.search(before) else ""
    number = AFTER_NUMBER.search(before)
    return number[1] if number else ""


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "whether it is mostly quoted, or the tail of a name; it costs a pass over the corpus"
    yield Statistic("surroundings", summary, surroundings, ("word", "count"), provides=("quoted", "tail"), shown=False)
