"""What jieba's network makes of a stretch of text in its passage: whether it is one word, and of what kind."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Array, lengths_of
from .network import Batch, Network, load_network

KINDS = (
    "a", "ad", "an", "c", "d", "f", "m", "n", "nr", "ns", "nt", "nw", "nz", "p", "q", "r", "s", "t", "u", "v", "vd",
    "vn", "w", "xc", "PER", "LOC", "ORG", "TIME",
)  # fmt: skip
"""The network's kinds of word. Its tags are, for each in turn, the first character and a later one; then "none"."""
FIRST, LATER = slice(0, 2 * len(KINDS), 2), slice(1, 2 * len(KINDS), 2)


@dataclass(frozen=True)
class Reading:
    """The network's view of a batch of passages. The arrays have a row for each character, where `batch` puts it."""

    batch: Batch
    tags: Array
    """The probability of each tag."""
    goes_on: Array
    """For each tag, the probability that the word goes on after this character, if the character has that tag."""

    def kinds(self) -> Array:
        """The probability that each character is in a word of each kind."""
        kinds: Array = self.tags[:, FIRST] + self.tags[:, LATER]
        return kinds

    def opens(self) -> Array:
        """The probability that a word starts at each character."""
        opens: Array = 1 - self.tags[:, LATER].sum(axis=1)
        return opens

    def whole(self, starts: Array, stops: Array) -> Array:
        """The probability that a span of each passage is exactly one word, of each kind."""
        rows = np.arange(len(starts))
        chance: Array = self.tags[self.batch.places(rows, starts)][:, FIRST]
        for offset in range((stops - starts).max()):
            rows = rows[starts[rows] + offset < stops[rows]]
            goes_on = self.goes_on[self.batch.places(rows, starts[rows] + offset), LATER if offset else FIRST]
            is_last = starts[rows] + offset + 1 == stops[rows]
            chance[rows] *= np.where(is_last[:, None], 1 - goes_on, goes_on)
        return chance

    def words(self, row: int) -> list[tuple[int, int, str]]:
        """Where a passage's words most probably start and stop, and their kinds."""
        offsets = np.arange(self.batch.lengths[row])
        places = self.batch.places(np.full(len(offsets), row), offsets)
        kinds = self.kinds()[places].argmax(axis=1)
        starts = offsets[(self.opens()[places] > 0.5) | (offsets == 0)].tolist()
        return [(start, stop, KINDS[kinds[start]]) for start, stop in pairwise([*starts, len(offsets)])]


def read_passages(passages: Array) -> Reading:
    """Read zero-padded rows of code points in simplified script. A row's result does not depend on the others."""
    network = load_network()
    batch = Batch(lengths_of(passages))
    emissions = network.emissions(batch.pack(passages), batch)
    behind = _forwards(network, batch, emissions)
    ahead, ahead_in_word = _backwards(network, batch, emissions)
    tags = _normalised(behind * ahead)
    # The CRF's 64-bit sums may differ in their last digit from one batch to another. 32 bits leave that out.
    return Reading(batch, tags.astype(np.float32), (ahead_in_word / ahead).astype(np.float32))


def _forwards(network: Network, batch: Batch, emissions: Array) -> Array:
    """The weight of each tag at each character, given the text up to there."""
    behind = np.empty_like(emissions)
    arriving = network.opening[None]
    for step in batch.steps:
        behind[step] = _normalised(emissions[step] * arriving[: step.stop - step.start])
        arriving = behind[step] @ network.moves
    return behind


def _backwards(network: Network, batch: Batch, emissions: Array) -> tuple[Array, Array]:
    """The weight of the text after each character, given its tag; and the part of it in which the word goes on."""
    ahead = np.tile(network.closing, (len(emissions), 1))
    in_word = np.zeros_like(ahead)
    tags = np.arange(2 * len(KINDS))
    following = tags | 1
    for step, next_step in zip(batch.steps[-2::-1], batch.steps[:0:-1], strict=True):
        weights = _normalised(emissions[next_step] * ahead[next_step])
        unfinished = slice(step.start, step.start + len(weights))
        ahead[unfinished] = weights @ network.moves.T
        in_word[unfinished, : len(tags)] = weights[:, following] * network.moves[tags, following]
    return ahead, in_word


def _normalised(weights: Array) -> Array:
    weights /= weights.sum(axis=1, keepdims=True)
    return weights
