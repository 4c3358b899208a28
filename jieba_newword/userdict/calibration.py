"""From found words to entries that stock jieba really cuts whole, and that harm nothing else."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Array, code_points, to_matrix
from ..corpus.contexts import sample_contexts
from ..corpus.corpus import Corpus
from ..corpus.strings import Finder
from ..kernels.cut import LONGEST_WORD, TOKEN
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon

TAG = "n"
"""jieba's TextRank passes over words tagged nz or x."""
JOINABLE = re.compile(r"[\u4e00-\u9fd5a-zA-Z0-9+#&._%-]{2,}")
LATIN_EDGE = re.compile(r"^[a-zA-Z0-9]|[a-zA-Z0-9]$")
KNOWN = "already known"
UNJOINABLE = "with characters that jieba never joins"
PURE_LATIN = "Latin, which jieba keeps whole anyway"
BREAKS_LATIN = "would break a Latin word in this text"
BREAKS_KNOWN = "would break a known word"
CONTEXT = 8
MARGIN = 1.001
"""Over the break-even frequency, so that no rounding decides a cut."""
MODEST = 1000
"""An entry gets its count, up to this, unless it needs more to win. Large frequencies break neighbouring words."""


@dataclass(frozen=True)
class Entries:
    frequencies: dict[str, int]
    """Best first."""
    withheld: dict[str, str]
    """The words left out, each with its reason."""
    dictionary: Dictionary
    """jieba's dictionary with the entries loaded."""

    def lines(self) -> list[str]:
        return [f"{word} {frequency} {TAG}" for word, frequency in self.frequencies.items()]


def calibrate(
    counts: Mapping[str, int], corpus: Corpus, lexicon: Lexicon, loaded: Sequence[tuple[str, int | None]] = ()
) -> Entries:
    """`loaded` are the user's own entries, which jieba will load before these."""
    base = load_entries(lexicon.stock, loaded)
    withheld = {word: reason for word in counts if (reason := _unfit(word, lexicon))}
    words = [word for word in counts if word not in withheld]
    if not words:
        return Entries({}, withheld, base)
    dictionary = base.plus(words, np.ones(len(words), np.int64), [TAG] * len(words))
    matrix, wanted = to_matrix(words), np.clip([counts[word] for word in words], 1, MODEST)
    entries, kept = dictionary.entries(matrix), np.ones(len(words), bool)
    settle = partial(_settle, dictionary, lexicon.stock.total, matrix, entries)
    dictionary = settle(wanted)
    for row in _breaking_latin(words, dictionary, corpus):
        kept[row], withheld[words[row]] = False, BREAKS_LATIN
    dictionary = dictionary if kept.all() else settle(wanted * kept)
    holders = _known_words_holding(matrix, lexicon)
    holders = holders[_is_whole(base, holders)]
    while (guilty := np.isin(entries, _pieces_of_broken(dictionary, holders)) & kept).any():
        for row in np.flatnonzero(guilty & (wanted == 1)).tolist():  # even the least frequency does harm
            kept[row], withheld[words[row]] = False, BREAKS_KNOWN
        wanted[guilty] = 1
        dictionary = settle(wanted * kept)
    frequencies = zip(words, dictionary.frequencies[entries].tolist(), strict=True)
    return Entries({word: frequency for word, frequency in frequencies if frequency}, withheld, dictionary)


def _unfit(word: str, lexicon: Lexicon) -> str | None:
    if lexicon.known.exists(word):
        return KNOWN
    if word.isascii() and word.isalnum():
        return PURE_LATIN
    return None if JOINABLE.fullmatch(word) and len(word) <= LONGEST_WORD else UNJOINABLE


def load_entries(dictionary: Dictionary, loaded: Sequence[tuple[str, int | None]]) -> Dictionary:
    """The dictionary with a user's entries loaded. Where a line has no frequency, jieba takes the least that wins."""
    usable = [(word, frequency) for word, frequency in loaded if len(word) <= LONGEST_WORD]
    if not usable:
        return dictionary
    words = [word for word, _ in usable]
    matrix = to_matrix(words)
    suggested = np.maximum(_least_winning(dictionary, matrix), dictionary.frequencies[dictionary.entries(matrix)])
    given = [
        least if given is None else min(given, 1 << 40) for (_, given), least in zip(usable, suggested, strict=True)
    ]
    return dictionary.plus(words, given, [TAG] * len(words))


def _least_winning(dictionary: Dictionary, matrix: Array) -> Array:
    """The least frequency at which each word, alone, beats every way to split it."""
    return (dictionary.break_even(matrix) * MARGIN).astype(np.int64) + 1


def _settle(dictionary: Dictionary, least_total: int, matrix: Array, entries: Array, frequencies: Array) -> Dictionary:
    """Raise the frequencies, all but those of 0, until every word wins whichever of the others are loaded with it.

    The worst case has every rival entry, and the least total: a smaller total favours a split.
    """
    rising = np.flatnonzero(frequencies)
    while True:
        dictionary = dictionary.reweighed(entries, frequencies)
        needed = _least_winning(replace(dictionary, total=least_total), matrix[rising])
        if (needed <= frequencies[rising]).all():
            return dictionary
        frequencies = frequencies.copy()
        frequencies[rising] = np.maximum(frequencies[rising], needed)


def _breaking_latin(words: list[str], dictionary: Dictionary, corpus: Corpus) -> list[int]:
    """jieba matches an entry inside a run of letters too: B站 would cut USB站 into US and B站."""
    rows = [row for row, word in enumerate(words) if LATIN_EDGE.search(word)]
    contexts = sample_contexts(corpus, [words[row] for row in rows], CONTEXT, within_runs=True)
    found = [rows[place] for place in contexts.word.tolist()]
    passages = [(before, words[row], after) for row, (before, after) in zip(found, contexts.texts(), strict=True)]
    starts = np.cumsum(dictionary.cut(code_points("".join(f"{''.join(parts)}\n" for parts in passages) + "\n")) & TOKEN)
    edges = np.cumsum([(len(before), len(word), len(after) + 1) for before, word, after in passages], dtype=np.int64)
    first, stop = edges[0::3], edges[1::3]
    whole = (starts[first] > starts[first - 1]) & (starts[stop - 1] == starts[first]) & (starts[stop] > starts[first])
    return sorted({row for row, breaks in zip(found, whole, strict=True) if breaks})


def _known_words_holding(matrix: Array, lexicon: Lexicon) -> Array:
    """Only these can be changed by the entries."""
    text = lexicon.word_text
    ends = np.flatnonzero(text == ord("\n"))
    found = np.unique(np.searchsorted(ends, Finder(matrix).find(text)[1]))
    starts, lengths = ends[found - 1] + 1, ends[found] - ends[found - 1] - 1
    steps = np.arange(lengths.max(initial=1))
    holders: Array = text.take(starts[:, None] + steps, mode="clip") * (steps < lengths[:, None])
    return holders


def _pieces_of_broken(dictionary: Dictionary, words: Array) -> Array:
    return dictionary.split(words[~_is_whole(dictionary, words)]).entries


def _is_whole(dictionary: Dictionary, matrix: Array) -> Array:
    whole: Array = dictionary.weights[dictionary.entries(matrix)] >= dictionary.split(matrix).weights.sum(axis=1)
    return whole
