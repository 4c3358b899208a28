"""What is usual for a word. A story that is still running has raised its own baseline, as a festival's run-up does."""

from itertools import pairwise

import numpy as np

from ..arrays import Array
from .mentions import Mentions
from .periods import Period

SLICES = 8


def edges_of(period: Period) -> list[int]:
    """The times that `usual_texts` asks about: those that slice the baseline, and the start of its last window."""
    length = period.start - period.since
    slices = [period.since + length * number // SLICES for number in range(SLICES + 1)]
    return [*slices, max(period.since, 2 * period.start - period.stop)]


def usual_texts(mentions: Mentions, words: Array, period: Period) -> Array:
    """The baseline's texts, less those of its bursts. A word that has fallen since keeps a like share of them."""
    *edges, last_window = edges_of(period)
    texts = np.diff(mentions.before(words[:, None], np.array(edges))[:, :, 1])
    sizes = np.array([mentions.size(start, stop) for start, stop in pairwise(edges)])
    if not sizes.any() or not len(words):
        return np.zeros(len(words))
    expected = np.median(texts[:, sizes > 0] / sizes[sizes > 0], axis=1)[:, None] * sizes
    bursts = np.maximum(texts - (expected + 2 * np.sqrt(expected) + 2), 0).sum(axis=1)
    now = mentions.rate(words, period.start, period.stop)
    lately = np.maximum(mentions.rate(words, edges[-2], period.start), mentions.rate(words, last_window, period.start))
    held = np.divide(now, lately, out=np.ones(len(words)), where=lately > now)
    usual: Array = texts.sum(axis=1) - held * bursts
    return usual
