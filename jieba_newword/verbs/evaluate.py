"""`evaluate`: what a dictionary does to jieba's cut of text that people have segmented."""

import re
from dataclasses import dataclass
from itertools import compress

import numpy as np

from ..arrays import code_points
from ..errors import naming_keywords
from ..learning.gold import Gold
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon
from ..lexicon.word_classes import NUMERALS
from ..options import File, Names
from ..pipeline.kit import Kit
from ..pipeline.settings import file_path, names_of
from ..reading.records import ReadOptions
from ..userdict.file import read_user_dictionary
from ..userdict.loading import load

HAN_WORD = re.compile("[\u4e00-\u9fd5]{2,}")
NUMBER = re.compile(f"[{NUMERALS}萬億兩第点點分之多余年月日时]+")
"""Ordinals, fractions and dates too."""
NO_EDGE = -2
"""No gold edge has a number that is next to this."""
FREQUENT = 3


@dataclass(frozen=True)
class Evaluation:
    """How a dictionary does on segmented text."""

    f1_before: float
    f1_after: float
    """Of the tokens, in points."""
    entries: int
    right: list[str]
    """The entries that are a gold token in at least half of their occurrences in the gold text."""
    wrong: list[str]
    """The other entries that occur there."""
    found: list[str]
    missed: list[str]
    """The gold text's frequent words that jieba lacks, split by whether the dictionary has them. Commonest first."""
    misread: list[str]
    """A message for each line of the dictionary that jieba misreads."""

    @property
    def f1_gain(self) -> float:
        return self.f1_after - self.f1_before

    @property
    def precision(self) -> float:
        return _share(self.right, self.wrong)

    @property
    def recall(self) -> float:
        return _share(self.found, self.missed)


@naming_keywords()
def evaluate(
    kit: Kit, gold: object, userdict: File, *, encoding: str | None = None, column: Names | int | None = None
) -> Evaluation:
    """Measure what a `userdict` does to jieba's cut of `gold`: sentences with spaces between their words."""
    user = read_user_dictionary(file_path("userdict", userdict), missing_ok=False)
    columns = () if column is None else names_of("column", column)
    reading = ReadOptions(columns, encoding=encoding or kit.default("encoding"))
    segmented = Gold.read(gold, kit.registry, reading)
    entries = list(dict.fromkeys(word for word in user.fields.words if word))
    occurrences, is_right = segmented.judge(entries)
    commonest_first = np.argsort(-occurrences, kind="stable")
    targets = _targets(segmented, kit.lexicon)
    listed = set(entries)
    return Evaluation(
        f1_before=_f1(segmented, kit.lexicon.stock),
        f1_after=_f1(segmented, load(user, kit.lexicon).dictionary),
        entries=len(entries),
        right=[entries[row] for row in np.flatnonzero(is_right)],
        wrong=[entries[row] for row in commonest_first if occurrences[row] and not is_right[row]],
        found=[word for word in targets if word in listed],
        missed=[word for word in targets if word not in listed],
        misread=user.misread,
    )


def _targets(gold: Gold, lexicon: Lexicon) -> list[str]:
    """The frequent Han words that jieba lacks and that are mostly a token, commonest first."""
    frequent = [word for word, count in gold.tokens.most_common() if count >= FREQUENT]
    han_words = [word for word in frequent if HAN_WORD.fullmatch(word) and not NUMBER.fullmatch(word)]
    unknown = [word for word in han_words if not lexicon.known.exists(word)]
    _, is_right = gold.judge(unknown)
    return list(compress(unknown, is_right))


def _f1(gold: Gold, dictionary: Dictionary) -> float:
    """A token is right if both its ends are gold boundaries, and no other lies between them."""
    text = code_points(f"{gold.text}\n")
    gold_sizes = [len(token) for sentence in gold.sentences for token in (*sentence, "\n")]
    gold_edges = np.cumsum([0, *gold_sizes])
    cut_edges = np.append(np.flatnonzero(dictionary.token_starts(text)), len(text))

    gold_numbers = np.full(len(text) + 1, NO_EDGE)
    gold_numbers[gold_edges] = np.arange(len(gold_edges))
    line_ends = len(gold.sentences)  # each is a token of both cuts, and counts in neither
    right = np.count_nonzero(np.diff(gold_numbers[cut_edges]) == 1) - line_ends
    gold_tokens = len(gold_edges) - 1 - line_ends
    cut_tokens = len(cut_edges) - 1 - line_ends
    return float(200 * right / (gold_tokens + cut_tokens))


def _share(some: list[str], others: list[str]) -> float:
    return len(some) / (len(some) + len(others)) if some or others else float("nan")
