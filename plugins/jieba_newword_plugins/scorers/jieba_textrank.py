"""The ranking of `jieba.analyse.textrank`, on its scale: up to 1, which each document's best word has.

Known words must be nouns, places or verbs, unless the user chooses others. It rejects a word that has no link.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Scorer, Terms, hookimpl

TAGS = ("ns", "n", "vn", "v", "x")
"""The last is that of a main dictionary without tags."""


def score(terms: Terms) -> Array:
    origins = terms["origin"].astype(str)
    tagged = np.isin(terms["tag"].astype(str), TAGS) | np.isin(origins, ("find", "own")) | (terms.pos is not None)
    graph = terms.graph.among(tagged & (origins != "phrase"))
    linked = graph.strengths(len(terms)) > 0
    start = 1 / np.maximum(terms.by_document(np.add, linked.astype(int)), 1)
    ranks = np.where(linked, graph.ranks(start), np.nan)
    floor = terms.by_document(np.fmin, ranks) / 10
    scaled: Array = (ranks - floor) / (terms.by_document(np.fmax, ranks) - floor)
    return scaled


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    summary = "for `keywords`: plain TextRank, exactly as in jieba"
    yield Scorer("jieba_textrank", summary, score, ("document", "origin", "tag"))
