"""TextRank, weighted by what is particular to the text. From 0 to 1, which each document's best term has.

A term's weight is a product: of its rarity in ordinary text and among the documents, its nearness to its document's
ends, its part of speech, its length, and the evidence that it is one term.
"""

from collections.abc import Iterator, Mapping
from itertools import repeat

import numpy as np

from jieba_newword import Array, Scorer, Terms, hookimpl

COMMON, RARE = 6.0, 12.0
"""The rarity of the commonest content words, such as 没有, and that from which a word has its full weight."""
HEADS = {
    **dict.fromkeys(("n", "vn", "nr", "nrfg", "nrt", "ns", "nt", "nz", "j", "x"), 1.0),
    **dict.fromkeys(("l", "ng", "eng", ""), 0.55),
    "v": 0.5,
}
"""By the tag of a term's last token."""
OTHER_HEAD = 0.3
OPENERS = {"v": 0.65, "l": 0.55, "eng": 0.7, "": 0.7, **dict.fromkeys(("s", "t", "i", "z"), 0.4)}
"""By the tag of a phrase's first token."""
LENGTHS = np.array([0, 0, 0.4, 0.8, 1, 0.85, 0.6, 0.45, 0.33])
"""By characters. The last stands for longer terms too."""
ORIGINS = {"find": 1.8, "own": 1.8, "phrase": 1.5}


def score(terms: Terms) -> Array:
    scores = terms.graph.ranks(np.ones(len(terms))) * weights(terms)
    scores[(terms["count"] == 1) & (terms["free_count"] == 0)] = np.nan  # a piece of what the tagger reads as one word
    scaled: Array = scores / terms.by_document(np.fmax, scores)
    return scaled


def weights(terms: Terms) -> Array:
    rarity = np.clip((terms["rarity"] - COMMON) / (RARE - COMMON), 0.02, 1) * terms["idf"]
    position = ((terms["opening"] + 3) * (terms["closing"] + 3)) ** -0.3
    kind = _looked_up(HEADS, terms["tag"], OTHER_HEAD) * np.maximum(terms["as_noun"], OTHER_HEAD)
    phrases = terms["origin"] == "phrase"
    kind[phrases] *= _looked_up(OPENERS, terms["first_tag"][phrases])
    length = LENGTHS.take(terms["width"], mode="clip")
    wholeness = _looked_up(ORIGINS, terms["origin"]) * np.sqrt((terms["free_count"] + 1) / (terms["count"] + 1))
    product: Array = rarity * position * kind * length * wholeness
    return product


def _looked_up(factors: Mapping[str, float], keys: Array, default: float = 1) -> Array:
    return np.fromiter(map(factors.get, keys, repeat(default)), float, len(keys))


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    counts = ("document", "count", "free_count", "idf", "opening", "closing")
    summary = "for `keywords`: TextRank, weighted by rarity, position, part of speech and length"
    yield Scorer("keyword", summary, score, (*counts, "origin", "tag", "first_tag", "as_noun", "width", "rarity"))
