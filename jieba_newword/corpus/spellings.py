"""How the text uses words that have Latin letters or digits: in which letter case, and inside which longer runs."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..arrays import Array, across, lengths_of, to_matrix, to_words
from ..kernels.encode import LOWER
from ..kernels.tables import translated
from ..lexicon.word_classes import among
from ..runtime.scratch import Stored
from .contexts import occurrences, sides_of
from .corpus import Corpus
from .lines import Shard
from .strings import ALPHANUMERIC, Finder, breaks_latin_token, cuts_unit

CONTEXT = 12
"""The characters that an intrusion keeps on each side, which bounds what an edition can add to a name."""


class Intrusion(NamedTuple):
    """A place where a word starts or ends inside a run of letters or digits, as B站 does in USB站."""

    before: str
    word: str
    after: str


class Uses(NamedTuple):
    spellings: dict[str, dict[str, int]]
    """For each word that has letters, its spellings in the text with their counts, commonest first."""
    intrusions: set[Intrusion]
    """Those of every spelling that starts or ends in ASCII, and is no plain Latin word."""


def find_uses(corpus: Corpus, words: Sequence[str]) -> Uses:
    """It takes one pass over the text, or none if the words are all Han."""
    lower = translated(to_matrix(words), LOWER)
    keys = to_words(lower).tolist()
    counts = {key: dict[str, int]() for key in keys if key != key.upper()}
    sought = list(dict.fromkeys([*counts, *to_words(lower[_has_ascii_edge(lower)])]))
    intrusions: set[Intrusion] = set()
    if sought:
        task = partial(_find, corpus.workspace.scratch.share(Finder(to_matrix(sought))))
        total = Counter[tuple[int, str]]()
        for counted, intruding in corpus.workspace.map("finding spellings", task, corpus.lines.shards):
            total.update(counted)
            intrusions |= intruding
        for (row, spelling), count in sorted(total.items(), key=lambda item: (-item[1], item[0])):
            if sought[row] in counts:
                counts[sought[row]][spelling] = count
    return Uses({word: counts[key] for word, key in zip(words, keys, strict=True) if key in counts}, intrusions)


def _find(stored: Stored[Finder], shard: Shard) -> tuple[Counter[tuple[int, str]], set[Intrusion]]:
    finder = stored.load()
    text = shard.content.load()
    rows, starts, _ = occurrences(finder, shard, text)
    lengths = finder.lengths[rows]
    steps = np.arange(lengths.max(initial=1))
    spelled = text.take(starts[:, None] + steps, mode="clip") * (steps < lengths[:, None])
    stops = starts + lengths
    cuts = cuts_unit(text, starts, stops)
    counted = Counter(zip(rows[~cuts].tolist(), to_words(spelled[~cuts]), strict=True))

    plain = across(np.logical_and, among(spelled, ALPHANUMERIC) | (spelled == 0))
    intruding = np.flatnonzero(breaks_latin_token(text, starts, stops) & ~plain)
    left, right = sides_of(text, starts[intruding], stops[intruding], CONTEXT)
    befores = [backwards[::-1] for backwards in to_words(left)]
    return counted, set(map(Intrusion, befores, to_words(spelled[intruding]), to_words(right)))


def _has_ascii_edge(words: Array) -> Array:
    lasts = words[np.arange(len(words)), lengths_of(words) - 1]
    has_one: Array = among(words[:, 0], ALPHANUMERIC) | among(lasts, ALPHANUMERIC)
    return has_one
