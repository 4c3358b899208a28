"""The terms that could be keywords, with their links: those of a long text, or those of each of some documents."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Array
from ..pipeline.run import Run
from ..pipeline.table import Table
from .phrases import MOST_TOKENS, Occurrences, Phrasing
from .textrank import NO_NODE, REACH, Graph, near_tokens
from .tokens import BOUNDARY, Stream, Tokens

PHRASE = "phrase"
FAR = 100
"""In tokens. Beyond this, the distance from a document's ends says nothing."""
TERM_COLUMNS = (
    "word", "document", "count", "free_count", "origin", "tag", "first_tag", "width", "rarity", "idf", "opening",
    "closing", "as_noun", "new", "found",
)  # fmt: skip


class Terms(Table):
    """What a keyword scorer ranks: a row for each term of each document. A document's rows stand together."""

    def __init__(self, run: Run, columns: Mapping[str, Array], graph: Graph, pos: Sequence[str] | None) -> None:
        super().__init__(run, columns)
        self.graph = graph
        """How often each two rows stand within four tokens of each other."""
        self.pos = pos
        """The parts of speech that the user has chosen, if any. The rows keep to them already."""

    def by_document(self, function: np.ufunc, values: Array) -> Array:
        """For each row, its document's values reduced with a function such as `np.add` or `np.maximum`."""
        firsts = np.flatnonzero(np.diff(self.columns["document"], prepend=-1))
        return np.repeat(function.reduceat(values, firsts), np.diff(firsts, append=len(self)))


@dataclass(frozen=True)
class Wanted:
    """Which of a text's tokens are to be ranked, and what the other documents say of them."""

    tokens: Tokens
    chosen: Array
    idf: Array
    pos: Sequence[str] | None = None


def terms_of_text(run: Run, wanted: Wanted, parts: Sequence[Callable[[], Stream]], document: int = 0) -> Terms:
    """The terms of a long text, which is loaded part by part. They are single tokens: discovery finds its phrases."""
    nodes = np.where(wanted.chosen, np.arange(len(wanted.chosen)), NO_NODE)
    counts = np.zeros(len(nodes), np.int64)

    def counted(part: tuple[Graph, Array]) -> Graph:
        np.add(counts, part[1], out=counts)
        return part[0]

    graph = Graph.merged(map(counted, run.workspace.map("linking", partial(_link, nodes), parts)))
    present = wanted.chosen & (counts > 0)
    rows = np.flatnonzero(present)
    columns = _described(wanted, np.pad(rows[:, None], ((0, 0), (0, MOST_TOKENS - 1)))) | {
        "document": np.full(len(rows), document + 1),
        "count": counts[rows],
        "free_count": counts[rows],
        "opening": np.full(len(rows), FAR),
        "closing": np.full(len(rows), FAR),
    }
    return Terms(run, columns, graph.renumbered(np.cumsum(present) - 1), wanted.pos)


def _link(nodes: Array, load: Callable[[], Stream]) -> tuple[Graph, Array]:
    text = load().rows
    return Graph.of_neighbours(near_tokens(nodes[text])), np.bincount(text, minlength=len(nodes))


def terms_of_documents(
    run: Run, wanted: Wanted, phrasing: Phrasing, text: Array, documents: Array, readings: int
) -> Terms:
    """The words and phrases of whole documents, given as each token's row and document."""
    starts = np.flatnonzero((wanted.chosen | phrasing.joins)[text])
    words = Occurrences(1, starts, np.unique(documents[starts] << 32 | text[starts], return_inverse=True)[1])
    phrases = phrasing.find(text, words.take(phrasing.joins[text[starts]]), readings)
    if wanted.pos is not None:
        phrases = [spans.take(np.all(wanted.chosen[spans.rows(text)], axis=1)) for spans in phrases]
    words = phrasing.without_lone_guesses(text, words.take(wanted.chosen[text[starts]]), math.ceil(readings / 2))
    layers = _numbered([words, *phrases], documents)

    size = 1 + max(spans.terms.max(initial=-1) for spans in layers)
    parts = np.full((size, MOST_TOKENS), BOUNDARY)
    firsts = np.full(size, len(text))
    lasts = np.zeros(size, np.int64)
    counts = np.zeros(size, np.int64)
    free_counts = np.zeros(size, np.int64)
    for spans in layers:
        parts[spans.terms, : spans.size] = spans.rows(text)
        np.minimum.at(firsts, spans.terms, spans.starts)
        np.maximum.at(lasts, spans.terms, spans.starts + spans.size)
        counts += np.bincount(spans.terms, minlength=size)
        free_counts += np.bincount(spans.terms[~_within_longer(spans, layers, len(text))], minlength=size)
    owners = documents[firsts]
    columns = _described(wanted, parts) | {
        "document": owners + 1,
        "count": counts,
        "free_count": free_counts,
        "opening": np.minimum(firsts - np.searchsorted(documents, owners), FAR),
        "closing": np.minimum(np.searchsorted(documents, owners, "right") - lasts, FAR),
    }
    return Terms(run, columns, _graph(layers, documents), wanted.pos)


def _numbered(layers: list[Occurrences], documents: Array) -> list[Occurrences]:
    """The same spans with their terms numbered as rows: by document, then words in code point order, then phrases."""
    owners = [np.full(spans.terms.max(initial=-1) + 1, -1) for spans in layers]
    for spans, owner in zip(layers, owners, strict=True):
        owner[spans.terms] = documents[spans.starts]
    joined = np.concatenate(owners)
    used = np.flatnonzero(joined >= 0)
    rows = np.empty(len(joined), np.int64)
    rows[used[np.argsort(joined[used], kind="stable")]] = np.arange(len(used))
    numbers = np.split(rows, np.cumsum([len(owner) for owner in owners]))
    return [
        Occurrences(spans.size, spans.starts, row[spans.terms]) for spans, row in zip(layers, numbers, strict=False)
    ]


def _within_longer(spans: Occurrences, layers: list[Occurrences], length: int) -> Array:
    covered = np.zeros(length, bool)
    for longer in layers[spans.size :]:
        for offset in range(longer.size - spans.size + 1):
            covered[longer.starts + offset] = True
    within: Array = covered[spans.starts]
    return within


def _graph(layers: list[Occurrences], documents: Array) -> Graph:
    """Each term is linked to the words that follow it, and a phrase also to those before it, within its document."""
    words, *phrases = layers
    nodes = np.full(len(documents) + REACH, NO_NODE)
    nodes[words.starts] = words.terms
    owners = np.pad(documents, (0, REACH), constant_values=-1)

    def at(spans: Occurrences, offset: int) -> tuple[Array, Array]:
        places = spans.starts + offset
        return spans.terms, np.where(owners[places] == owners[spans.starts], nodes[places], NO_NODE)

    following = [at(spans, spans.size + gap) for spans in layers for gap in range(REACH)]
    preceding = [at(spans, -1 - gap) for spans in phrases for gap in range(REACH)]
    return Graph.of_neighbours([*following, *preceding])


def _described(wanted: Wanted, parts: Array) -> dict[str, Array]:
    """The columns that follow from each term's tokens, which are padded with boundaries."""
    tokens = wanted.tokens
    first = parts[:, 0]
    columns = {
        "word": tokens.words[first],
        "origin": tokens.origins[first],
        "tag": tokens.tags[first],
        "first_tag": tokens.tags[first],
        "width": tokens.lengths[first],
        "rarity": tokens.rarity[first],
        "idf": wanted.idf[first],
        "new": tokens.new[first],
        "found": tokens.found[first],
        "as_noun": np.ones(len(first)),
        "token": first,
    }
    for following in parts.T[1:]:
        rows = np.flatnonzero(following != BOUNDARY)
        added = following[rows]
        columns["word"][rows] += tokens.words[added]
        columns["width"][rows] += tokens.lengths[added]
        columns["tag"][rows] = tokens.tags[added]
        columns["rarity"][rows] = np.maximum(columns["rarity"][rows], tokens.rarity[added])
        columns["idf"][rows] = np.maximum(columns["idf"][rows], wanted.idf[added])
        columns["origin"][rows] = PHRASE
        columns["new"][rows] = True
        columns["found"][rows] = False
    return columns
