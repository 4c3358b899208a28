"""What loading a user's file does to jieba's dictionary."""

import threading
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Array
from ..kernels.fingerprints import MISSING
from ..kernels.route import LONGEST_WORD
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon
from ..lexicon.spans import Spans
from .file import UserDictionary

MARGIN = 1.001
"""Over the break-even frequency, so that no rounding decides a cut."""
MODEST = 1000
"""Frequencies above this take characters from neighbouring words."""
GREATEST = 1 << 40
"""A frequency that wins every cut, and still leaves room to add up a file's."""
UNSTATED = -1
MANY_LINES = 20_000
SHORT = 8
"""The few longer words are loaded and split apart, or every word would be padded to their length."""


@dataclass(frozen=True)
class Loaded:
    """jieba's dictionary with a file loaded. The arrays have a row for each line of the file."""

    lexicon: Lexicon
    dictionary: Dictionary
    words: Spans
    entries: Array
    """Each word's entry in `dictionary`. It is missing for a blank line, and for a word too long to cut."""
    stated: Array
    """The frequency on each line, or UNSTATED."""

    @cached_property
    def last_rows(self) -> Array:
        """For each entry of `dictionary`, the last row that lists it, which is the one that counts; or MISSING."""
        rows = np.full(len(self.dictionary.frequencies), MISSING)
        rows[self.entries] = np.arange(len(self.entries))
        rows[MISSING] = MISSING
        return rows

    @cached_property
    def split_rows(self) -> Array:
        """Whether `dictionary` splits each row's word."""
        return self.words.are_split(self.dictionary)

    @cached_property
    def split_known(self) -> Spans:
        """The words of jieba's own that `dictionary` splits."""
        known = Spans.of_lines(self.lexicon.word_text)
        return known.take(known.are_split(self.dictionary))


_loading = threading.Lock()
_loaded: WeakKeyDictionary[UserDictionary, Loaded] = WeakKeyDictionary()


def load(file: UserDictionary, lexicon: Lexicon) -> Loaded:
    """The answer lasts as long as `file`, since calibrating and checking both need it."""
    with _loading:
        if file not in _loaded or _loaded[file].lexicon is not lexicon:
            _loaded[file] = _load(file, lexicon)
        return _loaded[file]


def load_ahead(file: UserDictionary, lexicon: Lexicon) -> None:
    """Start on what an update will need of a long file, while the text is mined."""

    def prepare() -> tuple[frozenset[str], Array, Spans]:
        words = file.words  # first, since selecting waits for these
        loaded = load(file, lexicon)
        return words, loaded.split_rows, loaded.split_known

    if file.content.count(b"\n") >= MANY_LINES:
        threading.Thread(target=prepare).start()


def least_winning(dictionary: Dictionary, words: Array) -> Array:
    """The least frequency at which each zero-padded word, alone, beats every way to split it."""
    long = words[:, SHORT:].any(axis=1)
    break_even = dictionary.break_even(words[:, :SHORT])
    if long.any():
        break_even[long] = dictionary.break_even(words[long])
    return (break_even * MARGIN).astype(np.int64) + 1


def _load(file: UserDictionary, lexicon: Lexicon) -> Loaded:
    words = Spans.of_words(file.fields.words)
    values = {text: min(int(text), GREATEST) if text else UNSTATED for text in set(file.fields.frequencies)}
    stated = np.fromiter(map(values.__getitem__, file.fields.frequencies), np.int64)
    dictionary = lexicon.stock
    for least, most in ((1, SHORT), (SHORT + 1, LONGEST_WORD)):
        rows = np.flatnonzero((least <= words.lengths) & (words.lengths <= most))
        if len(rows):
            dictionary = _plus(dictionary, words.take(rows).matrix(), stated[rows])
    loaded = Loaded(lexicon, dictionary, words, words.entries(dictionary), stated)
    return Loaded(lexicon, _with_suggestions(loaded), words, loaded.entries, stated)


def _plus(dictionary: Dictionary, matrix: Array, stated: Array) -> Dictionary:
    """A line without a frequency keeps the word's present one, or else takes the least that wins."""
    frequencies = stated.copy()
    if (unstated := stated == UNSTATED).any():
        present = dictionary.frequencies[dictionary.entries(matrix[unstated])]
        frequencies[unstated] = np.maximum(present, least_winning(dictionary, matrix[unstated]))
    words = matrix.view(f"U{matrix.shape[1]}")[:, 0]
    return dictionary.plus(words, frequencies)


def _with_suggestions(loaded: Loaded) -> Dictionary:
    """jieba lets a line without a frequency win against the lines above it too, but not against those below."""
    dictionary = loaded.dictionary
    unstated = np.flatnonzero((loaded.stated == UNSTATED) & (loaded.entries != MISSING))
    while len(unstated):
        rows = unstated[loaded.words.take(unstated).are_split(dictionary)]
        matrix = loaded.words.take(rows).matrix()
        needed = least_winning(dictionary, matrix)
        rivals_above = loaded.last_rows[dictionary.split(matrix).entries].max(axis=1) < rows
        rising = rivals_above & (needed > dictionary.frequencies[loaded.entries[rows]])
        if not rising.any():
            break
        dictionary = dictionary.reweighed(loaded.entries[rows[rising]], needed[rising])
    return dictionary
