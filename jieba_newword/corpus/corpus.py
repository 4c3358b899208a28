"""A corpus: lines encoded as memory-mapped shards of units, under one vocabulary."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ..arrays import Array, to_text
from ..kernels.encode import FIRST_SPELLED, GLUE, NUMBER, SCRIPTS, STRAY, encode, hide_addresses
from ..kernels.fingerprints import MISSING, index_of, look_up, part_prints
from ..kernels.match import NO_SIEVE, count_strings, new_work
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon
from ..runtime.scratch import Mapped, Stored
from ..runtime.workspace import Workspace
from .lines import Lines, Shard
from .vocabulary import Vocabulary

LONGEST = 32
"""The most units in a string that the engine measures."""
PADDING = LONGEST + 2
"""Boundaries at the end of a shard, so that every window fits."""


@dataclass
class Corpus:
    lines: Lines
    workspace: Workspace
    shards: list[Mapped]
    """One for each shard of `lines`. Each starts with a boundary, and has one for each character that is no unit."""
    size: int
    """N, the number of units in clauses."""
    _vocabulary: Stored[Vocabulary]
    _counts: Mapped
    frequent: Mapped | None = None
    """An index of counts that the engine leaves behind, which spares `count_parts` a pass over the text."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "vocabulary"}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self._vocabulary.load()

    @property
    def unit_counts(self) -> Array:
        counts: Array = self._counts.view()[0]
        return counts

    @property
    def lone_counts(self) -> Array:
        """How often jieba's dictionary leaves each character by itself."""
        counts: Array = self._counts.view()[1]
        return counts

    def count(self, words: Sequence[str] | Array) -> Array:
        """How often each of any strings occurs within a clause."""
        return self._count(self.vocabulary.units(words), suffixes=False)[1][:, 0]

    def count_parts(self, units: Array) -> tuple[Array, Array]:
        """For each row, the counts of `row[:k + 1]` and of `row[k:]`."""
        return self._count(units, suffixes=True)

    def _count(self, units: Array, suffixes: bool) -> tuple[Array, Array]:
        parts = np.stack(part_prints(units))
        if not suffixes:
            parts[1, :, 1:] = 0
        counts = look_up(self.frequent.view(), parts) if self.frequent else np.full(parts.shape, MISSING)
        if (rare := ((counts == MISSING) & (parts != 0)).any(axis=(0, 2))).any():
            starts = range(units.shape[1] if suffixes else 1)
            wanted = np.unique(np.concatenate([part_prints(units[rare, start:])[0] for start in starts], axis=None))
            index = index_of(wanted)
            task = partial(
                _count_in_shard, self.workspace, self.workspace.scratch.map(index), len(wanted), units.shape[1]
            )
            totals = sum(self.workspace.map("counting", task, self.shards), np.zeros(len(wanted), np.int64))
            counts[:, rare] = totals[look_up(index, parts[:, rare])]
        counts[parts == 0] = 0
        return counts[0], counts[1]


def encode_corpus(lines: Lines, lexicon: Lexicon, workspace: Workspace, tokens: Dictionary | None = None) -> Corpus:
    """Units are characters and Latin runs or, given a dictionary, the tokens that jieba cuts with it."""
    vocabulary, drafts = Vocabulary(), []
    task = partial(_encode, lexicon, workspace.scratch.store(tokens) if tokens else None, workspace)
    for shard, places, spellings in workspace.map("cutting", task, lines.shards):
        drafts.append((shard, places, workspace.scratch.store(vocabulary.add(spellings))))
    counts = np.zeros((2, len(vocabulary)), np.int64)
    for units, found in workspace.map("numbering", _number, drafts):
        counts[:, units] += found
    shards, scratch = [shard for shard, _, _ in drafts], workspace.scratch
    corpus = Corpus(lines, workspace, shards, int(counts[0].sum()), scratch.store(vocabulary), scratch.map(counts))
    corpus.vocabulary = vocabulary
    return corpus


def _encode(
    lexicon: Lexicon, tokens: Stored[Dictionary] | None, workspace: Workspace, shard: Shard
) -> tuple[Mapped, Stored[Array], list[str]]:
    """The shard with its spelled-out units unnumbered, where those are, and their distinct spellings."""
    text = shard.load()[0]
    scripts = SCRIPTS[text]
    hide_addresses(text, scripts)
    stock = (tokens.load() if tokens else lexicon.stock).cut(text)
    workspace.check_open()
    plain = stock if tokens else lexicon.cut_simplified(text, stock)
    units, spelled = np.zeros(len(text) + PADDING, np.uint32), np.empty((len(text), 4), np.int64)
    size, spellings = encode(text, scripts, stock, plain, lexicon.glue, bool(tokens), units, spelled)
    _, firsts, which = np.unique(spelled[:spellings, 3], return_index=True, return_inverse=True)
    return (
        workspace.scratch.map(units[: size + PADDING]),
        workspace.scratch.store(np.stack([spelled[:spellings, 0], which])),
        _spellings(text, spelled[firsts, 1], spelled[firsts, 2]),
    )


def _spellings(text: Array, starts: Array, stops: Array) -> list[str]:
    sizes = stops - starts + 1
    ends = np.cumsum(sizes)
    joined = text[np.repeat(starts - (ends - sizes), sizes) + np.arange(sizes.sum())]
    joined[ends - 1] = ord(" ")
    return to_text(joined).split()


def _number(draft: tuple[Mapped, Stored[Array], Stored[Array]]) -> tuple[Array, Array]:
    """Write the vocabulary's numbers into a shard. Returns its units, their counts and their counts alone."""
    shard, places, numbers = draft
    units, (positions, which) = shard.view(shared=True), places.load()
    units[positions] |= numbers.load()[which]
    counts = np.bincount(units & NUMBER, minlength=FIRST_SPELLED)
    lone = np.bincount(units[units & (STRAY | GLUE) != 0] & NUMBER, minlength=len(counts))
    present = np.flatnonzero(counts[1:]) + 1
    return present, np.stack([counts[present], lone[present]])


def _count_in_shard(workspace: Workspace, index: Mapped, size: int, longest: int, shard: Mapped) -> Array:
    workspace.check_open()
    counts = np.zeros(size, np.int64)
    count_strings(shard.view() & NUMBER, index.view(), NO_SIEVE, new_work(longest), counts)
    return counts
