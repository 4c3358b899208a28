"""A sentence for each hot word."""

import numpy as np

from ..arrays import Array, objects
from ..corpus.contexts import sample_contexts
from ..corpus.corpus import Corpus

RADIUS = 50
SAMPLES = 32
IDEAL_LENGTH = 25


def examples(corpus: Corpus, words: Array, counts: Array) -> Array:
    """Among a sample of each word's lines, the one that is nearest to a comfortable length."""
    contexts = sample_contexts(corpus, words, RADIUS + 1, np.maximum(counts // SAMPLES, 1))
    lines: list[list[str]] = [[] for _ in words]
    for row, (before, after) in zip(contexts.word.tolist(), contexts.texts(), strict=True):
        opening, closing = ("…" * (len(side) > RADIUS) for side in (before, after))
        lines[row].append(f"{opening}{before[-RADIUS:]}{words[row]}{after[:RADIUS]}{closing}".strip())
    return objects([min(found, key=lambda line: abs(len(line) - IDEAL_LENGTH), default="") for found in lines])
