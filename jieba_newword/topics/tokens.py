"""A run's text as jieba tokens, with what the dictionary and the discovery say about each distinct one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, objects, to_matrix
from ..corpus.corpus import LONGEST, Corpus, encode_corpus
from ..corpus.vocabulary import LATIN_RUN
from ..kernels.encode import FIRST_SPELLED
from ..lexicon.lexicon import Lexicon
from ..pipeline.run import Run
from .cutter import make_cutter

UNTAGGED = "x"
"""The tag of a word in a main dictionary that gives none."""
LATIN = "eng"


@dataclass(frozen=True)
class Tokens:
    """One row for each distinct token of two characters or more that is not blocked, in code point order."""

    corpus: Corpus
    units: Array
    words: Array
    counts: Array
    tags: Array
    """The main dictionary's part of speech. Where it lacks the word in both scripts: `eng` if Latin, or else ""."""
    added: Array
    """Whether the word is a find or one of the user's own."""
    new: Array
    """Whether neither the main dictionary nor the user has it."""

    def tagged(self, tags: Collection[str]) -> Array:
        """The rows with one of these parts of speech. Added words need none."""
        chosen: Array = np.isin(self.tags, [*tags, UNTAGGED]) | self.added
        return chosen


def cut_tokens(run: Run, finds: Mapping[str, int]) -> Tokens:
    own = {*run.lists.known, *(run.lists.updated.words if run.lists.updated else ())}
    counts = dict.fromkeys(sorted(word for word in own if 1 < len(word) <= LONGEST), 1)
    counts |= finds
    corpus = encode_corpus(run.lines, run.lexicon, run.workspace, tokens=make_cutter(run.lexicon, counts))
    units = {
        word: unit
        for unit, word in enumerate(corpus.vocabulary.spellings, FIRST_SPELLED)
        if (1 < len(word) <= LONGEST or word in counts) and word not in run.lists.blocked
    }
    words = sorted(units)
    numbers, tags = np.array([units[word] for word in words], np.int64), tags_of(run.lexicon, objects(words))
    added = np.array([word in counts for word in words], bool) & (tags == "")
    new = np.array([word not in own for word in words], bool) & (tags == "")
    tags = np.where(np.array([_is_latin(word) for word in words], bool) & (tags == ""), LATIN, tags)
    return Tokens(corpus, numbers, objects(words), corpus.unit_counts[numbers], tags, added, new)


def _is_latin(word: str) -> bool:
    return bool(LATIN_RUN.fullmatch(word)) and not word.isdecimal()


def tags_of(lexicon: Lexicon, words: Array) -> Array:
    dictionary = lexicon.simplified
    entries = dictionary.entries(lexicon.simplify[to_matrix(words)])
    return np.where(dictionary.frequencies[entries] > 0, np.array(dictionary.tag_names)[dictionary.tags[entries]], "")
