"""Words laid over a running jieba tokenizer, so that they can be taken off again while other threads cut.

jieba cuts without a lock: it tests for a key of `FREQ`, and then reads it. So the table is never changed in place,
and its successor keeps every key, a removed word's at 0. `del_word` would split the word in every tokenizer for good.
"""

import copy
import multiprocessing
import sys
import threading
from collections.abc import Hashable, Sequence
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from ..errors import NewwordError
from .syntax import Entry, read_line

UNTAGGED = "x"
"""What posseg calls a word that has no tag."""
POOL_GRACE_SECONDS = 5
"""How long a replaced pool stays open, for a thread that was about to use it."""

lock = threading.RLock()
_overlays: WeakKeyDictionary[Any, "Overlay"] = WeakKeyDictionary()


def load_lines(target: Any, lines: Sequence[str]) -> None:
    """Add a dictionary's lines to a tokenizer, or to the module `jieba`, for good."""
    tokenizer = tokenizer_of(target)
    overlay_of(tokenizer).add(tokenizer, list(map(read_line, lines)))


def tokenizer_of(target: Any) -> Any:
    """The `Tokenizer` of the module `jieba`, of a `POSTokenizer`, or itself."""
    instance = getattr(target, "dt", None) if isinstance(target, ModuleType) else target
    tokenizer = getattr(instance, "tokenizer", instance)
    if not hasattr(tokenizer, "FREQ"):
        raise NewwordError(f"words load into the module jieba, a Tokenizer() or a POSTokenizer(), not {target!r:.40}")
    return tokenizer


def overlay_of(tokenizer: Any) -> "Overlay":
    with lock:
        return _overlays.setdefault(tokenizer, Overlay())


class Overlay:
    """All that has been laid over one tokenizer. It holds no reference to it, and so goes when the tokenizer does."""

    def __init__(self) -> None:
        self.taggers: WeakSet[Any] = WeakSet()
        """The `POSTokenizer`s that are known to use the tokenizer."""
        self._layers: dict[Hashable, Sequence[Entry]] = {}
        self._frequencies_beneath: dict[str, int] = {}
        self._frequencies_laid: dict[str, int] = {}
        self._tags_beneath: dict[str, str] = {}
        self._added_total = 0
        self._forced_splits: set[str] = set()
        self._beneath: Any = None

    def lay(self, tokenizer: Any, name: Hashable, entries: Sequence[Entry]) -> None:
        """Put these entries in place of those that were laid under this name before."""
        with lock:
            self._layers[name] = entries
            self._apply(tokenizer, lasting=[])

    def add(self, tokenizer: Any, entries: Sequence[Entry]) -> None:
        """Add entries beneath the layers, where they stay."""
        with lock:
            self._apply(tokenizer, lasting=entries)

    def beneath(self, tokenizer: Any) -> Any:
        """A tokenizer that cuts as this one would without the overlay."""
        if (beneath := self._beneath) is None:
            with lock:
                beneath = self._beneath = self._uncovered(tokenizer)
        return beneath

    def _apply(self, tokenizer: Any, lasting: Sequence[Entry]) -> None:
        tokenizer.check_initialized()
        package = sys.modules[tokenizer.gen_pfdict.__module__]  # jieba, or a port that has its structure
        if tokenizer is package.dt and (posseg := sys.modules.get(f"{package.__name__}.posseg")):
            self.taggers.add(posseg.dt)
        laid = [entry for layer in self._layers.values() for entry in layer]
        self._force_splits(package.finalseg.Force_Split_Words, {entry.word for entry in laid if entry.frequency == 0})
        self._set_tags(tokenizer, _tags(lasting), _tags(laid))
        self._set_frequencies(tokenizer, lasting, laid)
        if tokenizer is package.dt:
            _renew_workers(package, self._tags_in_use() | tokenizer.user_word_tag_tab)

    def _uncovered(self, tokenizer: Any) -> Any:
        """A word that has another frequency than we gave it was loaded since in another way, and keeps that."""
        ours = [word for word, laid in self._frequencies_laid.items() if tokenizer.FREQ.get(word) == laid]
        uncovered = copy.copy(tokenizer)
        uncovered.FREQ = tokenizer.FREQ | {word: self._frequencies_beneath[word] for word in ours}
        uncovered.total = tokenizer.total - self._added_total
        return uncovered

    def _set_frequencies(self, tokenizer: Any, lasting: Sequence[Entry], laid: Sequence[Entry]) -> None:
        draft = self._uncovered(tokenizer)
        for entry in lasting:
            draft.add_word(entry.word, entry.frequency)
        frequencies_beneath = {entry.word: draft.FREQ.get(entry.word, 0) for entry in laid}
        total_beneath = draft.total
        for entry in laid:
            draft.add_word(entry.word, entry.frequency)
        vars(tokenizer).update(FREQ=draft.FREQ, total=draft.total)  # one step, which no other thread can divide
        self._frequencies_beneath = frequencies_beneath
        self._frequencies_laid = {word: draft.FREQ[word] for word in frequencies_beneath}
        self._added_total = draft.total - total_beneath
        self._beneath = None

    def _set_tags(self, tokenizer: Any, lasting: dict[str, str], laid: dict[str, str]) -> None:
        """A tagger takes over `user_word_tag_tab` at its next cut, so the old tags of removed words go there too."""
        beneath = self._tags_beneath | self._present_tags(tokenizer, laid.keys() - self._tags_beneath.keys()) | lasting
        self._tags_beneath = {word: beneath[word] for word in laid}
        for table in (tokenizer.user_word_tag_tab, *(tagger.word_tag_tab for tagger in self.taggers)):
            table.update(beneath | laid)

    def _present_tags(self, tokenizer: Any, words: set[str]) -> dict[str, str]:
        settled = self._tags_in_use()
        if not settled and any(map(tokenizer.FREQ.get, words)):
            settled = _main_tags(tokenizer)
        return {word: tokenizer.user_word_tag_tab.get(word) or settled.get(word, UNTAGGED) for word in words}

    def _tags_in_use(self) -> dict[str, str]:
        return next((tagger.word_tag_tab for tagger in self.taggers), {})

    def _force_splits(self, forced: set[str], words: set[str]) -> None:
        """Frequency 0 puts a word in a set that the whole process shares."""
        forced -= self._forced_splits - words
        self._forced_splits = (self._forced_splits & words) | (words - forced)


def _tags(entries: Sequence[Entry]) -> dict[str, str]:
    return {entry.word: entry.tag for entry in entries if entry.tag}


def _main_tags(tokenizer: Any) -> dict[str, str]:
    with tokenizer.get_dict_file() as file:
        lines = map(str.split, file.read().decode("utf-8").split("\n"))
    return {fields[0]: fields[2] for fields in lines if len(fields) > 2}


def _renew_workers(package: Any, tags: dict[str, str]) -> None:
    """The workers of `enable_parallel` keep the words of the moment they started, so new ones take their place."""
    retired = package.pool
    if retired is None or multiprocessing.current_process().daemon:  # the latter is a worker itself
        return
    tables = package.__name__, package.dt.FREQ, package.dt.total, tags
    package.pool = multiprocessing.Pool(retired._processes, _start_worker, tables)
    closing = threading.Timer(POOL_GRACE_SECONDS, retired.close)
    closing.daemon = True
    closing.start()


def _start_worker(package: str, frequencies: dict[str, int], total: int, tags: dict[str, str]) -> None:
    """A worker that was not forked has inherited nothing."""
    vars(__import__(package).dt).update(FREQ=frequencies, total=total, user_word_tag_tab=tags, initialized=True)
