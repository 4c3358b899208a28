"""Pairs of words that occur side by side in general Chinese, from the language model of the open-gram project.

The training texts hold little news, trade or everyday prose. These pairs bring in their wording. Debian packages the
model as `sunpinyin-data`; docs/quality.md gives its terms.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from jieba_newword import Array

FOLDER = Path("/usr/lib/x86_64-linux-gnu/sunpinyin/data")
MODEL, WORDS = "lm_sc.t3g", "pydict_sc.bin"
HEADER, PROBABILITIES, BACK_OFFS = 6, 1 << 16, 1 << 14
"""The sizes of what precedes the model's tree, in numbers of 32 bits. The header ends with the size of each level."""
WORD_BITS = 18


@dataclass(frozen=True)
class Level:
    """The nodes at one depth of the tree. The last is no node, but marks where the children of the others end."""

    words: Array
    probabilities: Array
    """Of the word, after those on the way to it."""
    first_children: Array


def word_pairs(folder: Path, least_cohesion: float) -> dict[str, float]:
    """The pairs whose pointwise mutual information is at least this, each with the log of its probability."""
    _, singles, pairs = _levels(folder / MODEL)
    alone = np.ones(1 << WORD_BITS)
    alone[singles.words[:-1]] = singles.probabilities[:-1]
    firsts = np.repeat(singles.words[:-1], np.diff(singles.first_children))
    seconds = pairs.words[:-1]
    following = np.log(pairs.probabilities[:-1])
    together = np.log(alone[firsts]) + following
    rows = np.flatnonzero(following - np.log(alone[seconds]) >= least_cohesion)
    words = _words(folder / WORDS)
    return {words[firsts[row]] + words[seconds[row]]: float(together[row]) for row in rows}


def _levels(path: Path) -> list[Level]:
    numbers = np.fromfile(path, "<u4")
    probabilities = numbers[HEADER : HEADER + PROBABILITIES].view("<f4")
    start = HEADER + PROBABILITIES + BACK_OFFS
    levels = []
    for size in numbers[2:5].tolist():
        first, second, third = numbers[start : start + 3 * size].astype(np.int64).reshape(size, 3).T
        children = (second >> 16) | (third >> 25 << 16)
        levels.append(Level(first % (1 << WORD_BITS), probabilities[second % PROBABILITIES], children))
        start += 3 * size
    return levels


def _words(path: Path) -> list[str]:
    """By their numbers. The file's third number says where they start."""
    content = path.read_bytes()
    start = int.from_bytes(content[8:12], "little")
    return content[start:].decode("utf-32-le").split("\0")
