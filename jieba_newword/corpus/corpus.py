"""A corpus: lines encoded as memory-mapped shards of units, under one vocabulary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ..arrays import Array, lengths_of
from ..kernels.cut import ROUTE
from ..kernels.encode import FIRST_SPELLED, LAST_LINK, LINK, NUMBER, OTHER, SCRIPTS, encode, scripts_of, tally_units
from ..kernels.fingerprints import MISSING, index_of, look_up, part_prints, prints
from ..kernels.match import count_strings, new_work
from ..kernels.trie import Trie
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon
from ..runtime.scratch import Mapped, Stored
from ..runtime.workspace import Workspace
from .forms import Forms, Strings
from .lines import Lines, Shard
from .titles import titles_in
from .vocabulary import Vocabulary, count_uses

LONGEST = 32
"""The most units in a string that the engine measures."""
PADDING = LONGEST + 2
"""Boundaries at the end of a shard, so that every window fits."""
SHORT_SHARD = 1 << 12
"""Fewer units than these are sorted sooner than a table of all unit numbers is filled."""


@dataclass
class Corpus:
    """The text as units, with their counts."""

    lines: Lines
    workspace: Workspace
    shards: list[Mapped]
    """One for each shard of `lines`. Each starts with a boundary, and has one for each character that is no unit."""
    size: int
    """N, the number of units in clauses."""
    _vocabulary: Stored[Vocabulary]
    _titles: Stored[Counter[str]]
    present: Mapped
    """Three rows: the units that occur, in order, with their `unit_counts` and their `lone_counts`."""
    numbers: int
    """One more than the highest unit number."""
    frequent: Mapped | None = None
    """An index of counts that the engine leaves behind, which spares `count_parts` a pass over the text."""

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in vars(self).items()
            if name not in ("vocabulary", "unit_counts", "lone_counts", "_title_counts")
        }

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self._vocabulary.load()

    @cached_property
    def unit_counts(self) -> Array:
        """By unit number."""
        return self._by_number(1)

    @cached_property
    def lone_counts(self) -> Array:
        """How often jieba's dictionary leaves each character by itself."""
        return self._by_number(2)

    def _by_number(self, row: int) -> Array:
        present = self.present.view()
        counts = np.zeros(self.numbers, np.int64)
        counts[present[0]] = present[row]
        return counts

    def count_as_titles(self, units: Array) -> Array:
        """How often the text has each row in 《》."""
        index, counts = self._title_counts
        return counts.take(look_up(index, prints(units)))

    @cached_property
    def _title_counts(self) -> tuple[Array, Array]:
        """An index of the titles, and their counts. The last of those, 0, is for what it lacks."""
        titles = self._titles.load()
        distinct, which = np.unique(prints(self.vocabulary.units(list(titles))), return_inverse=True)
        counts = np.bincount(which, list(titles.values()), len(distinct) + 1)
        return index_of(distinct), counts.astype(np.int64)

    def count(self, words: Sequence[str] | Array) -> Array:
        """How often each of any strings occurs within a clause."""
        return self._count(self.vocabulary.units(words), suffixes=False)[1][:, 0]

    def count_parts(self, units: Array) -> tuple[Array, Array]:
        """For each row, the counts of `row[:k + 1]` and of `row[k:]`."""
        return self._count(units, suffixes=True)

    def _count(self, units: Array, suffixes: bool) -> tuple[Array, Array]:
        parts = part_prints(units)
        if not suffixes:
            parts[1, :, 1:] = 0
        counts = look_up(self.frequent.view(), parts) if self.frequent else np.full(parts.shape, MISSING)
        lasts = np.maximum(lengths_of(units) - 1, 0)
        rows = np.arange(len(units))
        counts[0, :, 0] = self.unit_counts.take(units[:, 0])
        counts[1, rows, lasts] = self.unit_counts.take(units[rows, lasts])
        counts *= parts != 0
        missing = counts == MISSING
        if missing.any():
            sought = missing[1].copy()
            sought[:, 0] |= missing[0].any(axis=1)
            index, totals = self._count_prefixes(_suffixes(units, *np.nonzero(sought)))
            counts[missing] = totals[look_up(index, parts[missing])]
        return counts[0], counts[1]

    def _count_prefixes(self, units: Array) -> tuple[Array, Array]:
        """An index of the rows' prefixes, and the count of each that has two units or more. It takes a pass."""
        trie, size = Trie.of(units, singles=False)
        task = partial(_count_in_shard, self.workspace, self.workspace.scratch.share(trie), size + 1)
        totals = np.zeros(size + 1, np.int64)
        for counts in self.workspace.map("counting", task, self.shards):
            totals += counts
        return trie.index, totals


def _suffixes(units: Array, rows: Array, starts: Array) -> Array:
    """These rows from these columns on, padded with zeros."""
    width = units.shape[1]
    suffixes: Array = np.pad(units, ((0, 0), (0, width)))[rows[:, None], starts[:, None] + np.arange(width)]
    return suffixes


@dataclass(frozen=True)
class _Draft:
    """A shard whose spelled-out units have no numbers yet."""

    units: Mapped
    places: Stored[tuple[Array, Array]]
    """Where those units are, and which of the shard's distinct forms stands there."""
    titles: Stored[Counter[str]]


def encode_corpus(lines: Lines, lexicon: Lexicon, workspace: Workspace, tokens: Dictionary | None = None) -> Corpus:
    """Units are characters and Latin runs or, given a dictionary, the tokens that jieba cuts with it."""
    scratch = workspace.scratch
    forms = Forms()
    task = partial(_encode, lexicon, scratch.share(tokens) if tokens else None, workspace)
    drafts = []
    titles = Counter[str]()
    present = np.empty((3, 0), np.int64)
    for draft, found, counted in workspace.map("cutting", task, lines.shards):
        drafts.append((draft, scratch.store(forms.add(*found))))
        present = add_counts(present, counted)
        titles.update(draft.titles.load())
    vocabulary = Vocabulary(forms)
    present = np.hstack([present, _spelled_counts(vocabulary, forms)])

    number = partial(_number, scratch.map(vocabulary.form_units), scratch.map(vocabulary.varied))
    uses = workspace.map("numbering", number, drafts)
    vocabulary.learn_neighbours(np.hstack([np.empty((3, 0), np.int64), *uses]))

    shards = [draft.units for draft, _ in drafts]
    size = int(present[1, present[0] > LAST_LINK].sum())
    shared = scratch.share(vocabulary), scratch.share(titles)
    corpus = Corpus(lines, workspace, shards, size, *shared, scratch.map(present), len(vocabulary))
    corpus.vocabulary = vocabulary
    return corpus


def _encode(
    lexicon: Lexicon, tokens: Stored[Dictionary] | None, workspace: Workspace, shard: Shard
) -> tuple[_Draft, tuple[Strings, Array, Array], Array]:
    """The shard's draft, its distinct forms with their fingerprints and counts, and the counts of its other units."""
    text = shard.text()
    scripts = scripts_of(text)
    stock = (tokens.load() if tokens else lexicon.stock).cut(text)
    workspace.check_open()
    if tokens:
        _link_within_words(text, stock, scripts)
    plain = stock if tokens else lexicon.cut_simplified(text, stock)
    units = np.zeros(len(text) + PADDING, np.uint32)
    spelled = np.empty((len(text), 4), np.int64)
    size, rows = encode(text, scripts, stock, plain, lexicon.glue, bool(tokens), units, spelled)
    places, starts, stops, fingerprints = spelled[:rows].T
    distinct, counts = np.unique(fingerprints, return_counts=True)
    which = look_up(index_of(distinct), fingerprints)
    examples = np.empty(len(distinct), np.int64)
    examples[which] = np.arange(rows)
    stored = workspace.scratch.store((places.astype(np.uint32), which.astype(np.uint32)))
    draft = _Draft(workspace.scratch.map(units[: size + PADDING]), stored, workspace.scratch.share(titles_in(text)))
    forms = Strings.of_spans(text, starts[examples], stops[examples]), distinct, counts
    return draft, forms, count_units(units[: size + PADDING])


def _spelled_counts(vocabulary: Vocabulary, forms: Forms) -> Array:
    """The spelled-out units' share of `Corpus.present`. None of them counts as left alone."""
    counts = np.bincount(vocabulary.form_units - FIRST_SPELLED, forms.counts).astype(np.int64)
    kept = np.flatnonzero(counts)
    return np.stack([kept + FIRST_SPELLED, counts[kept], np.zeros_like(kept)])


def _link_within_words(text: Array, marks: Array, scripts: Array) -> None:
    """Any sign that a word of the dictionary holds is part of its token."""
    signs = np.flatnonzero((scripts[:-1] == OTHER) & (marks[:-1] & marks[1:] & ROUTE == 0))
    scripts[signs[SCRIPTS[text[signs]] == OTHER]] = LINK  # the others are letters of an address


def _number(form_units: Mapped, varied: Mapped, work: tuple[_Draft, Stored[Array]]) -> Array:
    """Write the vocabulary's numbers into a shard. Returns the uses of units with several forms."""
    draft, numbers = work
    units = draft.units.view(shared=True)
    places, which = draft.places.load()
    forms = numbers.load()[which]
    units[places] |= form_units.view()[forms]
    doubtful = varied.view()[forms]
    return count_uses(units, places[doubtful].astype(np.int64), forms[doubtful])


def count_units(units: Array) -> Array:
    """A shard's share of `Corpus.present`."""
    if len(units) < SHORT_SHARD:
        present, numbers = np.unique(units & NUMBER, return_inverse=True)
        units = units - (units & NUMBER) + numbers  # numbered densely, with their flags
    else:
        present = np.arange((units & NUMBER).max() + 1)
    tally = np.zeros((len(present), 2), np.int64)
    tally_units(units, tally)
    counts, lone = tally[:, 0] + tally[:, 1], tally[:, 1]
    kept = np.flatnonzero(counts[1:]) + 1  # the first is the boundary, with which every shard starts
    return np.stack([present[kept], counts[kept], lone[kept]])


def add_counts(total: Array, counted: Array) -> Array:
    """The sum of two shares of `Corpus.present`."""
    places = np.searchsorted(total[0], counted[0])
    met = np.append(total[0], 0)[places] == counted[0]
    total[1:, places[met]] += counted[1:, met]
    return np.insert(total, places[~met], counted[:, ~met], axis=1)


def _count_in_shard(workspace: Workspace, stored: Stored[Trie], size: int, shard: Mapped) -> Array:
    workspace.check_open()
    trie = stored.load()
    counts = np.zeros(size, np.int64)
    units: Array = shard.view() & NUMBER
    count_strings(units, *trie.arrays(), new_work(trie.longest), counts)
    return counts
