"""In how many documents each word stands, when a document may go on from one shard to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Array


@dataclass(frozen=True)
class Seen:
    """What one shard's documents hold. Words and documents are numbers."""

    words: Array
    counts: Array
    """In how many of the documents each of `words` is."""
    outer: dict[int, Array]
    """The words of each document that other shards may share."""

    @classmethod
    def of(cls, words: Array, documents: Array, outer: Iterable[int]) -> "Seen":
        """From each token's word and document."""
        pairs = np.sort(documents << 32 | words)
        documents, words = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], 1 << 32)
        counts = np.bincount(words)
        present = np.flatnonzero(counts)
        return cls(present, counts[present], {document: words[documents == document] for document in outer})


def count_documents(shards: Iterable[Seen], size: int) -> Array:
    """For each of so many words, from the shards in their order."""
    counts = np.zeros(size, np.int64)
    last_document = np.full(size, -1)
    for seen in shards:
        counts[seen.words] += seen.counts
        for document, words in seen.outer.items():
            counts[words] -= last_document[words] == document  # an earlier shard has counted it
            last_document[words] = document
    return counts
