"""Inverse document frequencies for new words, on the scale of jieba's own table.

ln(N / df) in a small corpus is far below jieba's values, which stand for about a million documents. So the words that
both have serve as a ruler: a new word that is rarer here than 70% of them gets the 70th percentile of their values.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from ..corpus.corpus import Corpus
from ..corpus.lines import Lines, Shard
from ..kernels.fingerprints import MISSING
from ..lexicon.dictionary import Dictionary
from ..lexicon.spans import Spans
from ..runtime.folders import jieba_file
from ..runtime.scratch import Stored
from ..runtime.workspace import Workspace

FEWEST_DOCUMENTS = 20
"""Fewer documents, such as one book, tell too little, and their lines are counted instead."""


class _Seen(NamedTuple):
    """What a shard's documents hold. The first and the last may go on in other shards."""

    entries: Array
    documents: Array
    """In how many of the documents between those two each of `entries` is."""
    outer: dict[int, Array]
    """The entries of those two, by their numbers."""


def stock_idf_text() -> str:
    """jieba's own table, as lines of `word value`."""
    return jieba_file("analyse/idf.txt").read_text(encoding="utf-8").rstrip() + "\n"


def stock_idf() -> dict[str, float]:
    """jieba's own table, by word."""
    fields = stock_idf_text().split()
    return dict(zip(fields[0::2], map(float, fields[1::2]), strict=True))


def estimate_idf(words: Sequence[str], dictionary: Dictionary, corpus: Corpus) -> dict[str, float]:
    """For those of the words that jieba's table lacks, and that this dictionary cuts from the text."""
    corpus.workspace.check_open()
    stock = stock_idf()
    documents = _document_counts(dictionary, corpus.lines, corpus.workspace)
    stock_counts = documents[Spans.of_words(list(stock)).entries(dictionary)]
    ruler_counts = np.sort(stock_counts[stock_counts > 0])
    ruler_values = np.fromiter(stock.values(), float)[stock_counts > 0]
    if not len(ruler_counts):
        return {}

    new = [word for word in words if word not in stock]
    counts = documents[Spans.of_words(new).entries(dictionary)]
    as_rare = np.searchsorted(ruler_counts, counts, side="right")
    rarer = np.searchsorted(ruler_counts, counts, side="left")
    share_commoner = 1 - (rarer + as_rare) / (2 * len(ruler_counts))  # half of the ties count
    beyond_ruler = np.log(np.maximum(counts / ruler_counts[-1], 1))  # boilerplate is commoner than any of them
    estimates = np.quantile(ruler_values, share_commoner) - beyond_ruler
    values = np.maximum(estimates, min(stock.values())).round(4).tolist()
    return {word: value for word, value, count in zip(new, values, counts, strict=True) if count}


def _document_counts(dictionary: Dictionary, lines: Lines, workspace: Workspace) -> Array:
    """In how many documents each entry is a token."""
    counts = np.zeros(len(dictionary.frequencies), np.int64)
    last_document = np.full(len(counts), -1)
    task = partial(_see, workspace.scratch.share(dictionary), lines.documents < FEWEST_DOCUMENTS)
    for seen in workspace.map("counting documents", task, lines.shards):
        counts[seen.entries] += seen.documents
        for document, entries in seen.outer.items():
            counts[entries] += last_document[entries] != document
            last_document[entries] = document
    counts[MISSING] = 0
    return counts


def _see(stored: Stored[Dictionary], by_line: bool, shard: Shard) -> _Seen:
    dictionary = stored.load()
    passage = shard.passage()
    tokens = Spans.of_tokens(passage.text, dictionary)
    entries = tokens.entries(dictionary)
    line_numbers = Spans.of_lines(passage.text).holding(tokens.starts)
    documents = line_numbers if by_line else passage.documents[line_numbers]

    order = np.argsort(entries, kind="stable")  # an entry's documents stay in their order
    entries, documents = entries[order], documents[order]
    first_in_document = (np.diff(entries, prepend=MISSING) != 0) | (np.diff(documents, prepend=-1) != 0)
    entries, documents = entries[first_in_document], documents[first_in_document]

    outer = [] if by_line else sorted({*passage.documents[:1].tolist(), *passage.documents[-1:].tolist()})
    distinct, counts = np.unique(entries[~np.isin(documents, outer)], return_counts=True)
    return _Seen(distinct, counts, {document: entries[documents == document] for document in outer})
