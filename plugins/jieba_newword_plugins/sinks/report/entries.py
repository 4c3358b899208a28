"""Dictionary lines that hold whichever of them the reviewer accepts."""

from dataclasses import replace

import numpy as np

from jieba_newword import Result

MARGIN = 1.001
"""Over the break-even frequency, so that no rounding decides a cut."""


def independent_lines(result: Result) -> dict[str, str]:
    """Each entry's line, by its word.

    Entries are calibrated for the whole file. Fewer lines make a smaller total, which favours a split, so here
    each must win at the worst of both: jieba's own total, with all the other entries as rivals.
    """
    entries, total = result.entries, result.run.lexicon.stock.total
    if not entries.frequencies:
        return {}
    words, frequencies = list(entries.frequencies), np.array(list(entries.frequencies.values()))
    matrix = np.array(words).view(np.uint32).reshape(len(words), -1)
    places = entries.dictionary.entries(matrix)
    while True:
        worst = replace(entries.dictionary.reweighed(places, frequencies), total=total)
        needed = (np.exp(worst.split(matrix).weights.sum(axis=1)) * total * MARGIN).astype(np.int64) + 1
        if (needed <= frequencies).all():
            break
        frequencies = np.maximum(frequencies, needed)
    raised = replace(entries, frequencies=dict(zip(words, frequencies.tolist(), strict=True)))
    return dict(zip(words, raised.lines(), strict=True))
