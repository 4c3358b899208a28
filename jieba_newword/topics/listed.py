"""The user's own and blocked words, made ready for the cut. They may be many, and a text holds few of them."""

from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Array, is_in, objects, to_matrix
from ..corpus.corpus import LONGEST
from ..corpus.lines import Shard
from ..corpus.strings import Finder
from ..lexicon.folding import fold, fold_words
from ..lexicon.lexicon import Lexicon
from ..pipeline.run import Run
from ..runtime.scratch import Stored
from ..userdict.loading import MODEST
from ..userdict.user_lists import UserLists

_of_lists: WeakKeyDictionary[UserLists, "Listed"] = WeakKeyDictionary()
"""A `Miner` works them out once, for as long as it keeps its lists."""


@dataclass(frozen=True)
class Listed:
    """All are folded."""

    own: frozenset[str]
    blocked: frozenset[str]
    whole: Array
    """Those of both kinds that are to be cut whole, in order."""
    finder: Finder

    @classmethod
    def of(cls, run: Run) -> "Listed":
        lists = run.lists
        if lists not in _of_lists:
            own = [word for word in (*lists.known, *(lists.updated.words if lists.updated else ())) if len(word) > 1]
            own_words = _folded(run.lexicon, own)
            blocked = _folded(run.lexicon, list(lists.blocked)) - _folded(run.lexicon, list(lists.accepted))
            whole = objects(sorted(word for word in own_words | blocked if len(word) > 1))
            _of_lists[lists] = cls(own_words, blocked, whole, Finder(to_matrix(whole)))
        return _of_lists[lists]

    def frequencies(self, run: Run, absent_too: bool) -> dict[str, int]:
        """For the words of `whole` that stand in the run's shards, even in a line that it leaves out.

        An own word gets its count, as a find does. A blocked one may be a fragment, and must not beat its neighbours.
        """
        counts = np.zeros(len(self.whole), np.int64)
        task = partial(_rows_in, run.lexicon, run.workspace.scratch.share(self.finder))
        for rows in run.workspace.map("finding words", task, run.lines.shards if len(self.whole) else []):
            np.add.at(counts, rows, 1)
        wanted = (counts > 0) | absent_too
        words = self.whole[wanted]
        frequencies = np.where(is_in(words, self.blocked), 1, np.clip(counts[wanted], 1, MODEST))
        return dict(zip(words, frequencies.tolist(), strict=True))


def _folded(lexicon: Lexicon, words: list[str]) -> frozenset[str]:
    return frozenset(fold_words(lexicon, [word for word in words if len(word) <= LONGEST]))


def _rows_in(lexicon: Lexicon, finder: Stored[Finder], shard: Shard) -> Array:
    return finder.load().find(fold(lexicon, shard.content.load()))[0]
