"""Inverse document frequencies for new words, on the scale of jieba's own table.

ln(N / df) in a small corpus is far below jieba's values, which stand for about a million documents. So the words that
both have serve as a ruler: a new word that is rarer here than 70% of them gets the 70th percentile of their values.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ..arrays import Array
from ..corpus.corpus import Corpus
from ..corpus.documents import Seen, count_documents
from ..corpus.lines import Lines, Shard
from ..kernels.fingerprints import MISSING
from ..lexicon.dictionary import Dictionary
from ..lexicon.spans import Spans
from ..runtime.folders import jieba_file
from ..runtime.scratch import Stored
from ..runtime.workspace import Workspace

FEWEST_DOCUMENTS = 20
"""Fewer documents, such as one book, tell too little, and their lines are counted instead."""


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
    task = partial(_see, workspace.scratch.share(dictionary), lines.documents < FEWEST_DOCUMENTS)
    return count_documents(workspace.map("counting documents", task, lines.shards), len(dictionary.frequencies))


def _see(stored: Stored[Dictionary], by_line: bool, shard: Shard) -> Seen:
    dictionary = stored.load()
    passage = shard.passage()
    tokens = Spans.of_tokens(passage.text, dictionary)
    entries = tokens.entries(dictionary)
    listed = entries != MISSING
    line_numbers = Spans.of_lines(passage.text).holding(tokens.starts[listed])
    if by_line:
        return Seen.of(entries[listed], line_numbers, ())
    outer = [*passage.documents[:1].tolist(), *passage.documents[-1:].tolist()]
    return Seen.of(entries[listed], passage.documents[line_numbers], outer)
