"""The words to cut the windows with: their finds, and the titles that they mark."""

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np

from ..arrays import Array, objects, to_text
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
    finds = _kept(run, finds_of(mine(run, Choice.of_finds(run)).listed), "find")
    if run.settings.threshold is not None:  # then it is the only judge
        return finds
    titles = {title: Find(count, confirmed=False) for title, count in _titles(run).items()}
    return _kept(run, titles, "title") | finds


def filtered(run: Run, words: Array, counts: Array, tags: Array, origin: str) -> Array:
    """The words that the filters of a window keep. Their `origin` is find, title, guess or known."""
    table = Table(run, {"word": words, "count": counts, "tag": tags, "origin": np.full(len(words), origin, object)})
    for chosen in run.plan.filters_of("window"):
        table = Ledger().apply(chosen, table)
    return table["word"]


def _kept(run: Run, finds: Mapping[str, Find], origin: str) -> dict[str, Find]:
    counts = np.array([find.count for find in finds.values()], np.int64)
    tags = objects([find.tag for find in finds.values()])
    return {word: finds[word] for word in filtered(run, objects(list(finds)), counts, tags, origin)}


def _titles(run: Run) -> dict[str, int]:
    counts = Counter[str]()
    for found in run.workspace.map("finding titles", _marked, run.lines.shards):
        counts.update(found)
    return counts


def _marked(shard: Shard) -> Counter[str]:
    return Counter(TITLE.findall(to_text(shard.passage().text)))
