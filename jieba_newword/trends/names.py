"""Discovery in a window. A window is short and its names are often made of common words, so it gets two more cues."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np

from ..arrays import Array, to_text
from ..corpus.lines import Shard
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..plugin.descriptors import Scorer
from ..topics.tokens import find_words
from .phrases import are_phrases, have_loose_ends

INSEPARABLE = 0.6
"""At every cut, the string holds at least this share of the rarer side's occurrences."""
LEAST_COUNT, LEAST_FREEDOM = 5, 1.0
TITLE = re.compile(r"《([^\W_]{2,12}?)\s?\d*[》：:]")
"""Without a sequel's number or a subtitle."""
LEAST_MARKED = 2


def find_names(run: Run) -> dict[str, int]:
    """The words to cut the window with, and their counts. A threshold that the user gives is the only judge."""
    cued, scorer = run.settings.threshold is None, run.plan.scorer
    found = find_words(run, scorer=replace(scorer, function=partial(_lifted, scorer)) if cued else scorer).columns
    kept = ~are_phrases(run, found["word"])  # before the cut, so that the words within a phrase come out
    return (_titles(run) if cued else {}) | dict(zip(found["word"][kept], found["count"][kept].tolist(), strict=True))


def _lifted(scorer: Scorer, table: Table) -> Array:
    """The scores, with the strings whose parts are seldom seen apart raised to the threshold."""
    scores = table.checked(scorer.function(table), f"the scorer {scorer.name}")
    rarer_sides = np.minimum(table["prefix_counts"][:, :-1], table["suffix_counts"][:, 1:])
    inseparable = table["count"] >= np.maximum(INSEPARABLE * rarer_sides.max(axis=1, initial=0), LEAST_COUNT)
    lifted = inseparable & (table["freedom"] >= LEAST_FREEDOM) & ~have_loose_ends(table)
    return np.where(lifted, np.maximum(scores, table.run.default_threshold), scores)


def _titles(run: Run) -> dict[str, int]:
    counts = Counter[str]()
    for found in run.workspace.map("finding titles", _marked, run.lines.shards):
        counts.update(found)
    return {
        title: count
        for title, count in counts.items()
        if count >= LEAST_MARKED and not title.isdecimal() and title not in run.lists.blocked
    }


def _marked(shard: Shard) -> Counter[str]:
    return Counter(TITLE.findall(to_text(shard.load()[0])))
