"""A Rime dictionary: a YAML header, then the word, its pinyin and its count, with tabs between."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TextIO

import numpy as np

from jieba_newword import NewwordError, Result, Sink, hookimpl

EXTENSION = ".dict.yaml"
FEWEST_ROWS = 3
FILLER = "# Rime cannot compile a table with too few rows.\n的\tde\t0\n一\tyi\t0\n是\tshi\t0\n"


def check() -> None:
    if not (find_spec("pypinyin") and find_spec("pypinyin_dict")):
        raise NewwordError('the Rime format needs the extra "rime": pip install ".[rime]" in the project')


def write(result: Result, stream: TextIO) -> None:
    file = Path(stream.name).name
    name = file.removesuffix(EXTENSION) if file.endswith(EXTENSION) else "newword"  # Rime finds a table by this name
    stream.write(f'---\nname: {json.dumps(name, ensure_ascii=False)}\nversion: "1"\nsort: by_weight\n...\n')
    rows = []
    for word, count in _counts(result).items():
        syllables = _readings().of(word)
        if len(syllables) == len(word):  # a Latin letter or a digit has no pinyin to type it by
            rows.append(f"{word}\t{' '.join(syllables)}\t{count}\n")
    stream.writelines(rows)
    if len(rows) < FEWEST_ROWS:
        stream.write(FILLER)


def _counts(result: Result) -> Counter[str]:
    """Of the words that discovery lists. `result.entries` has them too, but needs the text and a pass over it."""
    columns = result.columns
    listed = np.ones(len(result), bool)
    for name in columns.keys() & {"new", "found"}:
        listed &= columns[name].astype(bool)
    counts = Counter[str]()
    for word, count in zip(columns["word"][listed], columns["count"][listed].tolist(), strict=True):
        counts[word] += count  # a word may have a row for each document or period
    return counts


class _Readings:
    """Reads a new word by the known words in it: 重 is zhong alone, and chong in 重置门."""

    def __init__(self) -> None:
        from pypinyin.contrib.tone_convert import to_normal
        from pypinyin.phrases_dict import phrases_dict as common
        from pypinyin_dict.phrase_pinyin_data.cc_cedict import phrases_dict as cedict

        toneless = cache(to_normal)
        self._known = {
            word: [toneless(choices[0]) for choices in reading] for word, reading in (common | cedict).items()
        }
        self._habits: dict[tuple[str, bool, bool], Counter[str]] = defaultdict(Counter)
        for word, syllables in self._known.items():
            for place, syllable in enumerate(syllables):
                self._habits[_role(word, place)][syllable] += 1

    def of(self, word: str) -> list[str]:
        """The word's syllables. A character that has none is left out."""
        syllables = []
        start = 0
        while start < len(word):
            pieces = (word[start:stop] for stop in range(len(word), start + 1, -1))
            piece = next((piece for piece in pieces if piece in self._known), None)
            syllables += self._known[piece] if piece else self._of_character(word, start)
            start += len(piece) if piece else 1
        return syllables

    def _of_character(self, word: str, place: int) -> list[str]:
        """Its commonest reading in that part of a word: 长 is mostly chang at the start, and zhang at the end."""
        from pypinyin import lazy_pinyin

        alone: list[str] = lazy_pinyin(word[place], errors="ignore")
        habits = self._habits.get(_role(word, place))
        return [habits.most_common(1)[0][0]] if alone and habits else alone


def _role(word: str, place: int) -> tuple[str, bool, bool]:
    return word[place : place + 1], place == 0, place == len(word) - 1


_readings = cache(_Readings)


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("rime", "a Rime input-method dictionary, with pinyin", write, extensions=(EXTENSION,), check=check)
