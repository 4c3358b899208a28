"""How ordinary a candidate is as a phrase of the background corpus."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, NewwordError, Statistic, Table, hookimpl


def phrase_probability(table: Table) -> dict[str, Array]:
    """P(S) / ΠP(wᵢ) over S's tokens, all from the background. High means an ordinary phrase.

    The counts are smoothed by adding one to the string's count and one to the count that chance predicts for it.
    A string that the background lacks so gets at most 1, however rare its tokens are there.
    """
    background = table.run.background
    if background is None:
        raise NewwordError("phrase probability needs a corpus of ordinary text: give one with --background")
    spell = table.run.corpus.vocabulary.spell
    ends = np.cumsum(table["piece_sizes"], axis=1)
    rows, places = np.nonzero(table["piece_sizes"])
    spans = zip(
        rows.tolist(), (ends - table["piece_sizes"])[rows, places].tolist(), ends[rows, places].tolist(), strict=True
    )
    units = table["units"].tolist()
    tokens = ["".join(map(spell, units[row][start:stop])) for row, start, stop in spans]
    strings = list(dict.fromkeys([*table["word"], *tokens]))
    counts = dict(zip(strings, background.count(strings).tolist(), strict=True))
    log_rates = np.log((np.array([counts[token] for token in tokens]) + 0.5) / background.size)
    expected = background.size * np.exp(np.bincount(rows, log_rates, len(table)))
    return {"phrase_probability": (np.array([counts[word] for word in table["word"]]) + 1) / (expected + 1)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "how ordinary a phrase it is in the --background"
    requires = ("word", "units", "piece_sizes")
    yield Statistic(
        "background", summary, phrase_probability, requires, provides=("phrase_probability",), needs_background=True
    )
