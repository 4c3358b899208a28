"""What a person wants to see before judging a word: sentences that use it, and its commonest neighbours."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, to_words
from ..kernels.encode import HAN, LATIN, SCRIPTS
from .contexts import Contexts, sample_contexts
from .corpus import Corpus

LONGEST_NEIGHBOUR = 16
NEIGHBOUR_BUDGET, FEWEST_SAMPLES = 500_000, 50
"""The occurrences to look at: for all the words together, and at least for each."""
RADIUS = 32
CHOICES = 4
"""Occurrences sampled for each sentence that is wanted."""
SENTENCE_END = re.compile(r"[。！？!?…]+[”’」』）)]*|[\t\r]")
CLAUSE_END = re.compile(r"[，,；;：:、 ]")
COMFORTABLE_LENGTH = 20

Sentence = tuple[str, str]
"""The text before a word and the text after it."""


@dataclass(frozen=True)
class Neighbours:
    """Each side's commonest units, or "" for a boundary, with their counts among `seen` occurrences."""

    left: list[tuple[str, int]]
    right: list[tuple[str, int]]
    seen: int
    exact: bool
    """Whether every occurrence was seen."""


def commonest_neighbours(corpus: Corpus, words: Sequence[str], most: int = 5, exact: bool = False) -> list[Neighbours]:
    """For each of some distinct words. In a long list the frequent ones are sampled, unless `exact` is set."""
    samples = max(NEIGHBOUR_BUDGET // max(len(words), 1), FEWEST_SAMPLES)
    strides = np.ones(len(words), np.int64) if exact else _strides(corpus, words, samples)
    contexts = sample_contexts(corpus, words, LONGEST_NEIGHBOUR, strides)
    left, right = [unit[::-1] for unit in _first_units(contexts.left)], _first_units(contexts.right)
    return [
        Neighbours(
            Counter(left[rows]).most_common(most), Counter(right[rows]).most_common(most), len(left[rows]), stride == 1
        )
        for rows, stride in zip(_rows(contexts, len(words)), strides.tolist(), strict=True)
    ]


def example_sentences(corpus: Corpus, words: Sequence[str], most: int = 3) -> list[list[Sentence]]:
    """For each of some distinct words, sentences of a comfortable length that differ around it. "…" marks a cut."""
    contexts = sample_contexts(corpus, words, RADIUS + 1, _strides(corpus, words, CHOICES * most))
    return [_varied(contexts.take(np.r_[rows]).texts(), most) for rows in _rows(contexts, len(words))]


def _strides(corpus: Corpus, words: Sequence[str], samples: int) -> Array:
    strides: Array = np.maximum(corpus.count(words) // samples, 1)
    return strides


def _rows(contexts: Contexts, words: int) -> Iterator[slice]:
    edges = np.searchsorted(contexts.word, np.arange(words + 1)).tolist()
    return map(slice, edges, edges[1:])


def _first_units(side: Array) -> list[str]:
    kept = np.logical_and.accumulate((SCRIPTS == LATIN)[side], axis=1)
    kept[:, 0] |= SCRIPTS[side[:, 0]] == HAN
    units: list[str] = to_words(side * kept).tolist()
    return units


def _varied(passages: list[Sentence], most: int) -> list[Sentence]:
    """Each choice shares as few neighbours as it can with the earlier ones, and then is the easiest to read."""
    waiting = sorted(dict.fromkeys((_opening(before), _ending(after)) for before, after in passages), key=_effort)
    chosen, lefts, rights = list[Sentence](), set[str](), set[str]()
    while waiting and len(chosen) < most:
        before, after = best = min(waiting, key=lambda sides: (sides[0][-1:] in lefts) + (sides[1][:1] in rights))
        waiting.remove(best)
        chosen.append(best)
        lefts.add(before[-1:])
        rights.add(after[:1])
    return chosen


def _effort(sentence: Sentence) -> int:
    before, after = sentence
    return abs(len(before) + len(after) - COMFORTABLE_LENGTH) + 10 * (before.startswith("…") + after.endswith("…"))


def _opening(before: str) -> str:
    text = SENTENCE_END.split(before)[-1]
    if len(text) <= RADIUS:
        return text.lstrip()
    comma = CLAUSE_END.search(text, 0, RADIUS - 4)
    return f"…{text[comma.end() if comma else 1 :].lstrip()}"


def _ending(after: str) -> str:
    if end := SENTENCE_END.search(after):
        return after[: end.end()].rstrip()
    if len(after) <= RADIUS:
        return after.rstrip()
    commas = [comma.start() for comma in CLAUSE_END.finditer(after, 4)]
    return f"{after[: commas[-1] if commas else RADIUS].rstrip()}…"
