"""The tagger's view of strings in their passages, as numbers that a model can learn from."""

import numpy as np

from ..arrays import Array
from .network import SIZE
from .tagger import KINDS, Reading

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
STATES = 4 * 2 * SIZE
"""The network's states at a span's first and last characters, and at those just outside it."""
CERTAIN = 1e-6


def describe_spans(reading: Reading, starts: Array, stops: Array) -> Array:
    """A row of SPAN_COLUMNS for one span of each passage."""
    batch, rows, sizes = reading.batch, np.arange(len(starts)), stops - starts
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
    return np.column_stack([*edges, *inner, *kinds]).astype(np.float32)


def span_states(reading: Reading, starts: Array, stops: Array) -> Array:
    """A row of STATES for one span of each passage. Past the passage's ends they are zero."""
    offsets = np.column_stack([starts, stops - 1, starts - 1, stops])
    present = (offsets >= 0) & (offsets < reading.batch.lengths[:, None])
    places = reading.batch.places(np.arange(len(starts))[:, None], offsets * present)
    states: Array = reading.states[places] * present[:, :, None]
    return states.reshape(len(starts), STATES)


def _by_class(kinds: Array) -> Array:
    return np.column_stack([_total(kinds[:, list(map(KINDS.index, members))]) for members in CLASSES.values()])


def _total(values: Array) -> Array:
    """Each row's sum, added in order: `sum` would round in a way that depends on the padding."""
    totals: Array = np.cumsum(values, axis=1)[:, -1]
    return totals


def _odds(probabilities: Array) -> Array:
    bounded = np.clip(probabilities, CERTAIN, 1 - CERTAIN)
    odds: Array = np.log(bounded / (1 - bounded))
    return odds
