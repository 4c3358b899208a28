"""How the text uses words: in which letter case or script, and inside which longer runs of letters or digits."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..arrays import Array, across, lengths_of, to_matrix, to_words
from ..kernels.encode import LOWER
from ..kernels.tables import translated
from ..lexicon.folding import fold
from ..lexicon.lexicon import Lexicon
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
    """For each word that may have several, its spellings in the text with their counts, commonest first."""
    intrusions: set[Intrusion]
    """Those of every spelling that starts or ends in ASCII, and is no plain Latin word."""


def find_uses(corpus: Corpus, words: Sequence[str], scripts: Lexicon | None = None) -> Uses:
    """With a lexicon for the `scripts`, 车站 and 車站 are spellings of one word.

    It takes one pass over the text. Without that lexicon, it takes none if the words are all Han.
    """
    folded = _folded(to_matrix(words), scripts)
    keys = to_words(folded).tolist()
    counts = {key: dict[str, int]() for key in keys if scripts or key != key.upper()}
    sought = list(dict.fromkeys([*counts, *to_words(folded[_has_ascii_edge(folded)])]))
    intrusions: set[Intrusion] = set()
    if sought:
        task = partial(_find, corpus.workspace.scratch.share(Finder(to_matrix(sought))), scripts)
        total = Counter[tuple[int, str]]()
        for counted, intruding in corpus.workspace.map("finding spellings", task, corpus.lines.shards):
            total.update(counted)
            intrusions |= intruding
        for (row, spelling), count in sorted(total.items(), key=lambda item: (-item[1], item[0])):
            if sought[row] in counts:
                counts[sought[row]][spelling] = count
    return Uses({word: counts[key] for word, key in zip(words, keys, strict=True) if key in counts}, intrusions)


def _folded(text: Array, scripts: Lexicon | None) -> Array:
    return fold(scripts, text) if scripts else translated(text, LOWER)


def _find(
    stored: Stored[Finder], scripts: Lexicon | None, shard: Shard
) -> tuple[Counter[tuple[int, str]], set[Intrusion]]:
    finder = stored.load()
    text = shard.content.load()
    rows, starts, _ = occurrences(finder, shard, _folded(text, scripts))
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
    has_one: Array = among(words[:, 0], ALPHANUMERIC) | among(lasts, ALPHANUMERIC + "+")
    return has_one
