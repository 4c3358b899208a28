"""The tagger's view of strings in their passages, as numbers that a model can learn from."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from ..arrays import Array, lengths_of, to_text
from .lexicon import Lexicon
from .tagger import KINDS, Reading, read_passages
from .word_classes import among

CLASSES = {
    "person": ("nr", "PER"),
    "place": ("ns", "LOC"),
    "organisation": ("nt", "ORG"),
    "title": ("nw",),
    "proper": ("nz",),
    "noun": ("n",),
    "verbal_noun": ("vn", "an"),
    "verb": ("v", "vd"),
    "adjective": ("a", "ad"),
    "adverb": ("d",),
    "quantity": ("m", "q", "t", "TIME"),
    "function": ("c", "f", "p", "r", "s", "u", "w", "xc"),
}
SPAN_COLUMNS = (
    "read_whole", "read_whole_odds", "read_start_odds", "read_stop_odds", "read_words", "read_cut_odds",
    "read_first_cut", "read_last_cut",
    *(f"read_{part}_{name}" for part in ("as", "first", "last", "share") for name in CLASSES),
)  # fmt: skip
CERTAIN = 1e-6
BATCH = 512
"""Passages. More are no faster, and leave the processor's cache."""
ALSO_SIMPLIFIED = "乾著藉瞭彷吒"
"""The network must see 乾隆 and 著名 as they are."""


@dataclass(frozen=True)
class Passages:
    """Some text round each of some strings: zero-padded rows of code points, and where in its row each string lies."""

    text: Array
    starts: Array
    stops: Array

    @classmethod
    def around(cls, words: Array, left: Array, right: Array) -> "Passages":
        """From zero-padded rows of code points. Those of `left` and `right` run outwards from the word."""
        padded = np.hstack([left[:, ::-1], words, right])
        text = np.take_along_axis(padded, np.argsort(padded == 0, axis=1, kind="stable"), axis=1)
        starts = lengths_of(left)
        return cls(text, starts, starts + lengths_of(words))

    def tagged(self, lexicon: Lexicon) -> list[list[tuple[str, str]]]:
        """Each passage's words as the tagger reads them, with its tags."""
        reading = read_passages(_simplified(self.text, lexicon))
        return [
            [(to_text(row[start:stop]), kind) for start, stop, kind in reading.words(number)]
            for number, row in enumerate(self.text)
        ]


def read_spans(passages: Passages, lexicon: Lexicon) -> Array:
    """A row of SPAN_COLUMNS for each passage's string. `read_whole` is the probability that it is exactly one word."""
    text = _simplified(passages.text, lexicon)
    described = np.empty((len(text), len(SPAN_COLUMNS)), np.float32)
    by_length = np.argsort(lengths_of(text))
    for start in range(0, len(text), BATCH):
        rows = by_length[start : start + BATCH]
        described[rows] = _describe(read_passages(text[rows]), passages.starts[rows], passages.stops[rows])
    return described


def _simplified(text: Array, lexicon: Lexicon) -> Array:
    return np.where(among(text, ALSO_SIMPLIFIED), text, lexicon.simplify[text])


def _describe(reading: Reading, starts: Array, stops: Array) -> Array:
    batch = reading.batch
    rows = np.arange(len(starts))
    sizes = stops - starts
    offsets = np.arange(max(sizes.max(), 2))
    inside = offsets < sizes[:, None]
    places = batch.places(rows[:, None], np.minimum(starts[:, None] + offsets, stops[:, None] - 1))
    opens = reading.opens()
    cuts = opens[places] * (inside & (offsets > 0))
    after = batch.places(rows, np.minimum(stops, batch.lengths - 1))
    closes = np.where(stops < batch.lengths, opens[after], 1)

    as_word = _by_class(reading.whole(starts, stops))
    whole = _total(as_word)
    classes = _by_class(reading.kinds())[places]
    edges = [whole, _odds(whole), _odds(opens[places[:, 0]]), _odds(closes)]
    inner = [1 + _total(cuts), _odds(cuts.max(axis=1)), cuts[:, 1], cuts[rows, sizes - 1]]
    kinds = [
        as_word / np.maximum(whole, np.finfo(np.float32).tiny)[:, None],
        classes[:, 0],
        classes[:, -1],
        _total(classes * inside[:, :, None]) / sizes[:, None],
    ]
    return np.column_stack([*edges, *inner, *kinds])


def _by_class(kinds: Array) -> Array:
    by_kind = dict(zip(KINDS, kinds.T, strict=True))
    return np.column_stack([reduce(np.add, map(by_kind.__getitem__, members)) for members in CLASSES.values()])


def _total(values: Array) -> Array:
    """Each row's sum, added in order: `sum` would round in a way that depends on the padding."""
    totals: Array = reduce(np.add, values.swapaxes(0, 1))
    return totals


def _odds(probabilities: Array) -> Array:
    bounded = np.clip(probabilities, CERTAIN, 1 - CERTAIN)
    odds: Array = np.log(bounded / (1 - bounded))
    return odds
