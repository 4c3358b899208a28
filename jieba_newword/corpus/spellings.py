"""The ways in which the text spells a word, letter case being counted together."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

from ..arrays import Array, to_matrix, to_words
from ..kernels.encode import LOWER
from ..kernels.tables import translated
from ..runtime.scratch import Stored
from .corpus import Corpus
from .lines import Shard
from .strings import Finder, cuts_unit


def spellings(corpus: Corpus, words: Sequence[str] | Array) -> list[dict[str, int]]:
    """For each word, its spellings in the text with their counts, commonest first. A word without letters has none."""
    keys = to_words(LOWER[to_matrix(words)]).tolist() if len(words) else []
    found = {key: Counter[str]() for key in keys if key != key.upper()}
    if found:
        lettered = list(found)
        task = partial(_count, corpus.workspace.scratch.share(Finder(to_matrix(lettered))))
        for counted in corpus.workspace.map("finding spellings", task, corpus.lines.shards):
            for (row, spelling), count in counted.items():
                found[lettered[row]][spelling] += count
    return [dict(sorted(found.get(key, {}).items(), key=lambda item: (-item[1], item[0]))) for key in keys]


def _count(stored: Stored[Finder], shard: Shard) -> Counter[tuple[int, str]]:
    finder = stored.load()
    text = shard.load()[0]
    rows, starts = finder.find(translated(text, LOWER))
    whole = ~cuts_unit(text, starts, starts + finder.lengths[rows])
    rows, starts = rows[whole], starts[whole]
    steps = np.arange(finder.lengths[rows].max(initial=1))
    spelled = text.take(starts[:, None] + steps, mode="clip") * (steps < finder.lengths[rows, None])
    return Counter(zip(rows.tolist(), to_words(spelled).tolist(), strict=True))
