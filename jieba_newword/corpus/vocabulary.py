"""The numbers of a corpus's spelled-out units, and the way between words and rows of units.

Forms that differ only in letter case are one unit. A word is spelled as the text mostly spells each of its units
beside the neighbours that it has in that word: C位 and 维生素C, in a text where most lone c's are small.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..arrays import NEWLINE, Array, across, as_lines, objects, to_text, to_words
from ..kernels.encode import FIRST_SPELLED, LATIN, LATIN_RANGES, LOWER, NUMBER, NUMBER_BITS, SCRIPTS, scripts_of
from .forms import Forms, Strings

LATIN_CLASS = "".join(f"{chr(first)}-{chr(last)}" for first, last in LATIN_RANGES)
ABSENT = FIRST_SPELLED
"""The number of any spelling that the corpus lacks."""
SIDES = (-1, 1)


class Vocabulary:
    """The spelled-out units: Latin runs or, in a corpus of tokens, all tokens but lone Han characters."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms.strings()
        lower = LOWER[self._forms.codes]
        lettered = np.flatnonzero(np.logical_or.reduceat(SCRIPTS[lower] == LATIN, self._forms.edges[:-1]))
        keys = Strings(lower, self._forms.edges).take(lettered).texts()
        firsts = np.arange(len(forms.counts))  # the first form that differs from each only in case
        firsts[lettered] = list(map(dict[str, int]().setdefault, keys, lettered.tolist()))
        places = np.cumsum(firsts == np.arange(len(firsts)))[firsts] - 1
        self.form_units = (places + FIRST_SPELLED).astype(np.uint32)
        """The unit of each form."""
        self.varied = np.bincount(places)[places] > 1
        """Whether each form's unit has other forms too."""
        self._usual = self._commonest(places, np.arange(len(places)), forms.counts)[1]
        self._pairs = np.array([np.iinfo(np.int64).max])  # in order; the last one ends every search
        self._pair_forms = np.zeros(1, np.int64)
        self._pair_counts = np.zeros(1)

    def __len__(self) -> int:
        """One more than the highest unit number."""
        return FIRST_SPELLED + len(self._usual)

    @cached_property
    def spellings(self) -> list[str]:
        """The commonest form of each unit, from FIRST_SPELLED on."""
        return self._forms.take(self._usual).texts()

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """By the spelling in lower case."""
        keys = Strings(LOWER[self._forms.codes], self._forms.edges).take(self._usual).texts()
        return dict(zip(keys, range(FIRST_SPELLED, len(self)), strict=True))

    def learn_neighbours(self, uses: Array) -> None:
        """Note the commonest form beside each neighbour, from the shards' `count_uses`, joined."""
        if not uses.size:
            return
        pairs, forms, totals = self._commonest(*_sum_uses(*uses))
        self._pairs = np.append(pairs, self._pairs[-1])
        self._pair_forms = np.append(forms, 0)
        self._pair_counts = np.append(totals, 0)

    def spell(self, unit: int) -> str:
        """A unit by itself, in its commonest form."""
        return self.spellings[unit - FIRST_SPELLED] if unit >= FIRST_SPELLED else chr(unit)

    def words(self, units: Array) -> Array:
        """The text of each zero-padded row."""
        mixed = across(np.logical_or, units >= FIRST_SPELLED)
        words = to_words(np.where(mixed[:, None], 0, units))
        if not mixed.any():
            return words
        rows = np.pad(units[mixed], ((0, 0), (0, 1)), constant_values=NEWLINE)
        symbols = rows[rows > 0]
        runs = np.flatnonzero(symbols >= FIRST_SPELLED)
        forms = self._forms.take(self._choose_forms(units[mixed]))
        sizes = np.ones(len(symbols), np.int64)
        sizes[runs] = np.diff(forms.edges) - 1
        codes = np.repeat(symbols, sizes)
        codes[codes >= FIRST_SPELLED] = forms.codes[forms.codes != NEWLINE]
        words[mixed] = objects(to_text(codes).split("\n")[:-1])
        return words

    def runs(self, units: Array) -> list[str]:
        """The spelled-out units of these rows, in order, as `words` spells them."""
        return self._forms.take(self._choose_forms(units)).texts()

    def units(self, words: Sequence[str] | Array) -> Array:
        """One zero-padded row a word, with a unit for each Latin run and each other character."""
        text = as_lines(words)
        latin = scripts_of(text) == LATIN
        numbers = np.minimum(text, ABSENT)
        edges = np.flatnonzero(np.diff(latin)).reshape(-1, 2) + 1
        lower = to_text(LOWER[text])
        numbers[edges[:, 0]] = [self._numbers.get(lower[start:stop], ABSENT) for start, stop in edges.tolist()]

        sizes = np.fromiter(map(len, words), np.int64, len(words))
        is_unit = ~(latin & np.roll(latin, 1))
        ends = np.cumsum(np.append(0, sizes + 1))
        is_unit[ends] = False
        lengths = np.diff(np.cumsum(is_unit)[ends])
        rows = np.zeros((len(words), lengths.max(initial=1)), np.uint32)
        rows[np.arange(rows.shape[1]) < lengths[:, None]] = numbers[is_unit]
        return rows

    def respell(self, words: Sequence[str]) -> list[str]:
        """Each word in the letter case in which the text has it. One that the text lacks stays as it is."""
        units = self.units(words)
        present = np.flatnonzero(~np.isin(units, (ABSENT, NEWLINE)).any(axis=1))
        respelled = objects(words)
        respelled[present] = self.words(units[present])
        return list(respelled)

    def _choose_forms(self, units: Array) -> Array:
        """For each spelled-out unit, row by row. Of its two neighbours, the one that it meets less often says more."""
        padded = np.pad(units, ((0, 0), (1, 1))).ravel()
        places = np.flatnonzero(padded >= FIRST_SPELLED)
        forms: Array = self._usual[padded[places] - FIRST_SPELLED]
        least = np.full(len(places), np.inf)
        for side in SIDES:
            pairs = _pairs(padded[places], padded[places + side], side)
            rows = np.searchsorted(self._pairs, pairs)
            better = (self._pairs[rows] == pairs) & (self._pair_counts[rows] < least)
            forms[better] = self._pair_forms[rows[better]]
            least[better] = self._pair_counts[rows[better]]
        return forms

    def _commonest(self, groups: Array, forms: Array, counts: Array) -> tuple[Array, Array, Array]:
        """Each group, its commonest form and its total. A tie goes to the capital, whichever was met first."""
        order = np.lexsort((-counts, groups))
        groups, forms, counts = groups[order], forms[order], counts[order]
        opens = np.diff(groups, prepend=-1) != 0
        firsts, owners = np.flatnonzero(opens), np.cumsum(opens) - 1
        best = forms[firsts]
        tied = ~opens & (counts == counts[firsts][owners])
        if tied.any():
            rivals = np.union1d(forms[tied], best[owners[tied]])
            texts = dict(zip(rivals.tolist(), self._forms.take(rivals).texts(), strict=True))
            for owner, form in zip(owners[tied].tolist(), forms[tied].tolist(), strict=True):
                best[owner] = min(int(best[owner]), form, key=texts.__getitem__)
        return groups[firsts], best, np.bincount(owners, counts)


def count_uses(units: Array, places: Array, forms: Array) -> Array:
    """How often the forms at these places of a shard stand beside each neighbour: rows of pairs, forms and counts."""
    if not len(places):
        return np.empty((3, 0), np.int64)
    found = []
    for side in SIDES:
        neighbours = units[places + side] & NUMBER
        pairs = _pairs(units[places] & NUMBER, neighbours, side)
        found.append(np.stack([pairs, forms, np.ones_like(pairs)])[:, neighbours > 0])
    return _sum_uses(*np.concatenate(found, axis=1))


def _sum_uses(pairs: Array, forms: Array, counts: Array) -> Array:
    order = np.lexsort((forms, pairs))
    pairs, forms = pairs[order], forms[order]
    opens = (np.diff(pairs, prepend=-1) != 0) | (np.diff(forms, prepend=-1) != 0)
    return np.stack([pairs[opens], forms[opens], np.bincount(np.cumsum(opens) - 1, counts[order]).astype(np.int64)])


def _pairs(units: Array, neighbours: Array, side: int) -> Array:
    """One number for a unit with a neighbour on one side."""
    pairs: Array = (units.astype(np.int64) << NUMBER_BITS | neighbours) << 1 | (side > 0)
    return pairs
