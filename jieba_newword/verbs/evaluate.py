"""`evaluate`: what a dictionary does to jieba's cut of text that people have segmented."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..arrays import code_points
from ..errors import NewwordError, naming_keywords
from ..kernels.cut import TOKEN
from ..learning.gold import Gold
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import load_lexicon
from ..userdict.calibration import load_entries
from ..userdict.file import read_user_dictionary

HAN_WORD = re.compile("[\u4e00-\u9fd5]{2,}")
NUMERAL = re.compile("[第零一二三四五六七八九十百千万亿两点分之多余年月日时萬億兩點]+")
FREQUENT = 3


@dataclass(frozen=True)
class Evaluation:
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
    gold: object,
    userdict: str | os.PathLike[str],
    *,
    dict: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
) -> Evaluation:
    """`gold` has a sentence a line, with spaces between its words; it is given as the inputs of `discover` are."""
    if not Path(userdict).exists():
        raise NewwordError(f"cannot read the dictionary {userdict}: there is no such file")
    user, segmented = read_user_dictionary(Path(userdict)), Gold.read(gold, encoding)
    lexicon = load_lexicon(None if dict is None else Path(dict))
    entries = list({word: None for word, _ in user.entries})
    occurrences, right = segmented.judge(entries)
    unknown = [
        word
        for word, count in segmented.tokens.most_common()
        if count >= FREQUENT
        and HAN_WORD.fullmatch(word)
        and not (NUMERAL.fullmatch(word) or lexicon.known.exists(word))
    ]
    targets, listed = (
        [word for word, kept in zip(unknown, segmented.judge(unknown)[1], strict=True) if kept],
        {*entries},
    )
    return Evaluation(
        _f1(segmented, lexicon.stock),
        _f1(segmented, load_entries(lexicon.stock, user.entries)),
        len(entries),
        [entries[row] for row in np.flatnonzero(right)],
        [entries[row] for row in np.argsort(-occurrences, kind="stable") if occurrences[row] and not right[row]],
        [word for word in targets if word in listed],
        [word for word in targets if word not in listed],
        user.misread,
    )


def _f1(gold: Gold, dictionary: Dictionary) -> float:
    """A token is right if both its ends are gold boundaries, and no other lies between them."""
    text = code_points(f"{gold.text}\n")
    sizes = [len(token) for sentence in gold.sentences for token in (*sentence, "\n")]
    gold_token = np.full(len(text) + 1, -2)
    gold_token[np.cumsum([0, *sizes])] = np.arange(len(sizes) + 1)
    cut = np.append(np.flatnonzero(dictionary.cut(text) & TOKEN), len(text))
    right = np.count_nonzero(np.diff(gold_token[cut]) == 1)
    line_ends = len(gold.sentences)
    return float(200 * (right - line_ends) / (len(sizes) + len(cut) - 1 - 2 * line_ends))


def _share(some: list[str], others: list[str]) -> float:
    return len(some) / (len(some) + len(others)) if some or others else float("nan")
