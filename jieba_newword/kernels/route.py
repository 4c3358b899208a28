"""The likeliest path through a dictionary, as jieba finds it: backwards, and with ties going to the longer word."""

import numpy as np

from ..arrays import Array
from .match import BATCH, ENTRY, LENGTH, PLACE, match
from .native import kernel
from .signatures import Matrix, Vector, helper
from .trie import single_entry

NOT_A_WORD = -np.inf
"""The log frequency of an entry that is only a prefix of words."""
LONGEST_WORD, REACH = 100, 127
"""Only the path weights that a word can reach are kept, in a ring of REACH + 1."""


@kernel
def route(
    text: Vector[np.uint32],
    singles: Vector[np.int32],
    sieve: Vector[np.uint8],
    index: Matrix[np.int64],
    logs: Vector[np.float64],
    rarest: float,
    whole: bool,
    work: Matrix[np.int64],
    weights: Matrix[np.float64],
    reaches: Vector[np.int64],
    best: Vector[np.float64],
    sizes: Vector[np.uint8],
    entries: Vector[np.int32],
) -> None:
    """From each position, the size and, if wanted, the entry of the first step on the best path to the next 0.

    The text starts and ends with 0. Without `whole`, no step of two characters or more spans from 0 to 0.
    For each place in a batch, `weights` has its steps' log probabilities by length, and `reaches` its longest word.
    It has a row for every length that `work` has room for.
    """
    for stop in range(len(text), 0, -BATCH):
        start = max(stop - BATCH, 0)
        batch, steps = text[start:stop], sizes[start:stop]
        matches = match(text[start:], len(batch), singles[:0], sieve, index, work)
        for place in range(len(batch)):
            weights[1, place] = logs[single_entry(singles, batch[place])] + rarest
        for place in range(len(batch)):
            weights[2, place], reaches[place] = NOT_A_WORD, 0
        for item in range(matches):
            at, length = np.uint64(work[PLACE, item]), np.uint64(work[LENGTH, item])
            weights[length, at] = logs[np.uint64(work[ENTRY, item])] + rarest
        for item in range(matches):
            at, length = np.uint64(work[PLACE, item]), np.uint64(work[LENGTH, item])
            position = start + work[PLACE, item]
            if not whole and not text[position - 1] and not text[position + work[LENGTH, item]]:
                weights[length, at] = NOT_A_WORD
            reaches[at] = max(reaches[at], work[LENGTH, item] * (weights[length, at] > NOT_A_WORD))
        for place in range(len(batch)):  # a character that starts no word is a step all the same
            is_stuck = (weights[1, place] == NOT_A_WORD) & (reaches[place] == 0)
            weights[1, place] = rarest if is_stuck else weights[1, place]

        _choose_steps(batch, start, weights, reaches, best, steps)

        if len(entries):
            for place in range(len(batch)):
                entries[start + place] = single_entry(singles, batch[place])
            for item in range(matches):
                if steps[work[PLACE, item]] == work[LENGTH, item]:
                    entries[start + work[PLACE, item]] = work[ENTRY, item]


@helper
def _choose_steps(batch: Array, start: int, weights: Array, reaches: Array, best: Array, steps: Array) -> None:
    """Few words are longer than two characters, so the two nearest path weights stay in registers."""
    after_one, after_two = best[(start + len(batch)) & REACH], best[(start + len(batch) + 1) & REACH]
    for place in range(len(batch) - 1, -1, -1):
        at = np.uint64(place)
        by_one, by_two = weights[1, at] + after_one, weights[2, at] + after_two
        top, size = max(by_one, by_two), 1 + (by_two >= by_one)
        for length in range(3, reaches[at] + 1):
            weight = weights[np.uint64(length), at] + best[(start + place + length) & REACH]
            size = length if weight >= top else size
            top = max(top, weight)
        after_one, after_two = top * (batch[at] != 0), after_one
        best[(start + place) & REACH] = after_one
        steps[at] = size
