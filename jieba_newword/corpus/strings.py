"""Questions about strings that need no corpus."""

import re
from collections.abc import Sequence
from string import ascii_letters, digits

import numpy as np

from ..arrays import NEWLINE, Array, as_lines, code_points, lengths_of, to_matrix
from ..kernels.encode import DOT, HAN, LATIN, LOWER, OTHER, SCRIPTS, scripts_of
from ..kernels.fingerprints import MISSING
from ..kernels.match import hash_lines, new_work, sample_occurrences
from ..kernels.trie import Trie
from ..lexicon.word_classes import among

ALPHANUMERIC = ascii_letters + digits
COMMON_HAN = re.compile("[\u4e00-\u9fff]*")
POINT, PERCENT, PLUS = map(ord, ".%+")


class Finder:
    """Finds a shortlist of distinct words, given as zero-padded rows: about one in `strides` of their occurrences."""

    def __init__(self, words: Array, strides: Array | int = 1) -> None:
        self.lengths = lengths_of(words)
        commonest_first = np.argsort(np.broadcast_to(strides, len(words)))[::-1]  # they will share the cache
        self._trie, size = Trie.of(words[commonest_first], singles=bool((self.lengths == 1).any()))
        self._strides, self._rows = np.zeros((2, size + 1), np.int64)
        entries = self._trie.entries(words)
        self._strides[entries] = np.maximum(strides, 1)
        self._rows[entries] = np.arange(len(words))
        self._strides[MISSING] = 0
        self._samples = self._strides.max() > 1

    def find(self, text: Array) -> tuple[Array, Array]:
        """Each occurrence's row and start. Those of one row are in order."""
        work = new_work(self._trie.longest)
        ends, hashes = _hashed_lines(text) if self._samples else np.empty((2, 0), np.int64)
        choice = self._strides, ends, hashes
        position, pieces = 0, [np.empty((0, 2), np.int64)]
        while position < len(text):
            found = np.empty((work.shape[1] + (1 << 16), 2), np.int64)
            size, position = sample_occurrences(text, *self._trie.arrays(), *choice, position, work, found)
            pieces.append(found[:size])
        entries, starts = np.concatenate(pieces).T
        return self._rows[entries], starts


def _hashed_lines(text: Array) -> Array:
    """Each line's end, and a hash that does not depend on how the corpus was cut into shards.

    Only copies differ by their number in the shard, or a sample would have all or none of a query in a log.
    """
    ends = np.append(np.flatnonzero(text == NEWLINE), len(text))
    hashes = np.empty_like(ends)
    hash_lines(text, ends, hashes)
    order = np.argsort(hashes, kind="stable")
    ordered = hashes[order]
    earlier_copies = np.arange(len(order)) - np.searchsorted(ordered, ordered)
    hashes[order] += earlier_copies << 32
    return np.stack([ends, hashes])


def in_clause(code_points: Array) -> Array:
    """Whether each character is Han, a Latin letter or a digit, rather than a boundary."""
    inside: Array = SCRIPTS.take(code_points) != OTHER
    return inside


def boundaries_in(word: str) -> list[str]:
    """The characters of a word that no candidate can hold where they stand."""
    if COMMON_HAN.fullmatch(word):  # as most of a long list are
        return []
    scripts = scripts_of(code_points(f"\n{word}\n"))[1:-1]
    return [character for character, script in zip(word, scripts, strict=True) if script == OTHER]


def cuts_latin_run(scripts: Array, starts: Array, stops: Array) -> Array:
    """Whether each span starts or stops inside a run of Latin letters or digits, and so is no occurrence."""
    at_start, at_stop = ((scripts[edge - 1] == LATIN) & (scripts[edge] == LATIN) for edge in (starts, stops))
    cuts: Array = at_start | at_stop
    return cuts


def cuts_unit(text: Array, starts: Array, stops: Array) -> Array:
    """The same, for a few spans of a long text: only the scripts round their edges are worked out."""
    edges = np.stack([starts, stops])
    doubtful = (SCRIPTS[text[edges - 1]] != HAN) & (SCRIPTS[text[edges]] != HAN)
    windows = text.take(edges[doubtful][:, None] + np.arange(-4, 4), mode="clip")
    windows[:, 0] = windows[:, -1] = ord("\n")
    latin = scripts_of(windows.ravel()).reshape(windows.shape) == LATIN
    doubtful[doubtful] = latin[:, 3] & latin[:, 4]
    cuts: Array = doubtful.any(axis=0)
    return cuts


def breaks_latin_token(text: Array, starts: Array, stops: Array) -> Array:
    """Whether each span starts or stops within what jieba keeps whole: letters and digits, 6.5%, or ++.

    This is narrower than `cuts_unit`: jieba parts TF-SD and 1.USB at their signs anyway.
    """
    edges = np.stack([starts, stops])
    earlier, before, after, later = (text.take(edges + step, mode="clip") for step in range(-2, 2))
    within_run = among(before, ALPHANUMERIC) & among(after, ALPHANUMERIC)
    before_point = among(before, ALPHANUMERIC) & (after == POINT) & among(later, digits)
    after_point = among(earlier, ALPHANUMERIC) & (before == POINT) & among(after, digits)
    before_percent = among(before, ALPHANUMERIC) & (after == PERCENT)
    between_pluses = (before == PLUS) & (after == PLUS)
    breaks: Array = (within_run | before_point | after_point | before_percent | between_pluses).any(axis=0)
    return breaks


def containments(words: Sequence[str] | Array) -> tuple[Array, Array, Array]:
    """Among distinct words, each pair where one holds the other: the longer's row, the shorter's, and its offset.

    Letter case makes no difference. A word is not held where it would cut into a run of Latin letters, nor as one
    whole part of a name with dots: jieba can hold only the parts, so they are words of their own.
    """
    codes = LOWER[as_lines(words)]
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    firsts = np.cumsum(lengths + 1) - lengths
    shorter, starts = Finder(LOWER[to_matrix(words)]).find(codes)
    stops = starts + lengths[shorter]
    longer = np.searchsorted(firsts, starts, "right") - 1
    dots = np.cumsum(codes == DOT)
    part = np.isin([codes[starts - 1], codes[stops]], (DOT, ord("\n"))).all(axis=0) & (dots[stops - 1] == dots[starts])
    held = (lengths[longer] > lengths[shorter]) & ~part & ~cuts_unit(codes, starts, stops)
    return longer[held], shorter[held], (starts - firsts[longer])[held]
