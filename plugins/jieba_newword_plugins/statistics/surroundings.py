"""What mostly stands round a word: quotation marks, or the first half of its name."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from jieba_newword import LATIN_CLASS, Array, Statistic, Table, hookimpl, sample_contexts

BRACKETS = ("《》", "〈〉", "「」", "『』", "“”")
LATIN_WORD = re.compile(f"[{LATIN_CLASS}]+")
AFTER_NUMBER = re.compile(r"(?<!\d)(\d{2,3})[\s」”]+$")
"""Not a year, which goes before any event's name."""
AFTER_LATIN = re.compile(rf"[A-Za-z][{LATIN_CLASS}]*,?(?: \d+)? $")
RADIUS = 16
SAMPLES = 64
MOSTLY = 0.6

Sides = list[tuple[str, str]]


def surroundings(table: Table) -> dict[str, Array]:
    corpus, words = table.run.corpus, table["word"]
    contexts = sample_contexts(corpus, words, RADIUS, np.maximum(corpus.count(words) // SAMPLES, 1))
    sides: list[Sides] = [[] for _ in words]
    for row, texts in zip(contexts.word.tolist(), contexts.texts(), strict=True):
        sides[row].append(texts)
    quoted = np.array(list(map(_is_quoted, sides)), bool)
    return {"quoted": quoted, "tail": np.array(list(map(_is_tail, words, sides)), bool)}


def _is_quoted(sides: Sides) -> bool:
    return sum(before[-1:] + after[:1] in BRACKETS for before, after in sides) > MOSTLY * len(sides)


def _is_tail(word: str, sides: Sides) -> bool:
    """Whether only a space makes it look free of what it continues: the Pro of a model's name, or 618 家电促销."""
    if LATIN_WORD.fullmatch(word):
        return sum(bool(AFTER_LATIN.search(before)) for before, _ in sides) > MOSTLY * len(sides)
    numbers = Counter(match[1] for before, _ in sides if (match := AFTER_NUMBER.search(before)))
    return max(numbers.values(), default=0) > MOSTLY * len(sides)


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "whether it is mostly quoted, or the tail of a name; it costs a pass over the corpus"
    yield Statistic("surroundings", summary, surroundings, ("word",), provides=("quoted", "tail"), shown=False)
