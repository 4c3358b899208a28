"""The entries that others depend on: B站 is harmless in USB站 only while that is an entry too."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ..corpus.spellings import Intrusion
from ..lexicon.spans import Spans
from .entries import Entries


def shields_of(entries: Entries, intrusions: Iterable[Intrusion]) -> dict[str, list[str]]:
    """For each entry that intrudes on a Latin run, the entries that jieba cuts across its ends there."""
    written = [intrusion for intrusion in intrusions if intrusion.word in entries.frequencies]
    if not written:
        return {}
    passages = ["".join(intrusion) for intrusion in written]
    spans = Spans.of_words(passages)
    token_starts = entries.dictionary.token_starts(spans.text)
    shields: dict[str, set[str]] = defaultdict(set)
    for (before, word, _), passage, first in zip(written, passages, spans.starts.tolist(), strict=True):
        edges = np.flatnonzero(token_starts[first : first + len(passage)]).tolist()
        for start, stop in zip(edges, [*edges[1:], len(passage)], strict=True):
            crosses = start < len(before) < stop or start < len(before) + len(word) < stop
            if crosses and passage[start:stop] in entries.frequencies:
                shields[word].add(passage[start:stop])
    return {word: sorted(names) for word, names in sorted(shields.items())}
