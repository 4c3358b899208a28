"""The words to cut the windows with: their finds, and the titles that they mark."""

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np

from ..arrays import to_text
from ..corpus.lines import Shard
from ..pipeline.flow import mine
from ..pipeline.ledger import Ledger
from ..pipeline.run import Run
from ..pipeline.selection import Choice
from ..pipeline.table import Table
from ..topics.glossary import Find, finds_of

TITLE = re.compile(r"《([^\W_]{2,12}?)\s?\d*[》：:]")
"""Without a sequel's number or a subtitle."""


def find_names(run: Run) -> dict[str, Find]:
    """They are filtered before the cut, so that the words within a phrase come out."""
    finds = finds_of(mine(run, Choice.of_finds(run)).listed)
    finds = {word: finds[word] for word in filtered(run, {word: find.count for word, find in finds.items()}, "find")}
    if run.settings.threshold is not None:  # then it is the only judge
        return finds
    titles = filtered(run, _titles(run), "title")
    return {title: Find(count, confirmed=False) for title, count in titles.items()} | finds


def filtered(run: Run, counts: Mapping[str, int], origin: str) -> dict[str, int]:
    """The words that the filters of a window keep. Their `origin` is find, title, guess or known."""
    table = Table.of_words(run, list(counts))
    table.columns["origin"] = np.full(len(table), origin, object)
    table.columns["count"] = np.array(list(counts.values()), np.int64)
    for chosen in run.plan.filters_of("window"):
        table = Ledger().apply(chosen, table)
    return {word: counts[word] for word in table["word"]}


def _titles(run: Run) -> dict[str, int]:
    counts = Counter[str]()
    for found in run.workspace.map("finding titles", _marked, run.lines.shards):
        counts.update(found)
    return counts


def _marked(shard: Shard) -> Counter[str]:
    return Counter(TITLE.findall(to_text(shard.passage().text)))
