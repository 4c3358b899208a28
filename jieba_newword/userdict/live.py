"""`LiveDictionary`: a running program's jieba, kept in step with a file."""

import logging
import os
import statistics
import threading
import warnings
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any
from weakref import WeakSet

from ..errors import NewwordError
from . import overlay
from .file import UserDictionary
from .search import Token, search_tokens
from .versions import parse_idf, refuse_half_written, refuse_other_content

logger = logging.getLogger("jieba_newword")
_watching: WeakSet["LiveDictionary"] = WeakSet()


class LiveDictionary:
    """Loads a user dictionary into jieba now, and again whenever the file changes, while other threads go on cutting.

    `tokenizer` is a private `jieba.Tokenizer` or `POSTokenizer`; the default is the global jieba. `idf` is a file for
    TF-IDF to follow too. A thread looks at the files every `interval` seconds; with None, call `reload` yourself.
    A file that is bad raises `NewwordError` here. Later it only sets `error`, and the old words stay.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        tokenizer: Any = None,
        *,
        idf: str | os.PathLike[str] | None = None,
        interval: float | None = 1.0,
    ) -> None:
        if interval is not None and not interval > 0:
            raise NewwordError(f"interval takes a number of seconds above 0, or None, not {interval!r}")
        if not isinstance(path, str | os.PathLike):
            raise NewwordError("LiveDictionary takes a file's name: save a result first, or use its load_into")
        self.path = Path(path).absolute()
        self.tokenizer = overlay.tokenizer_of(_jieba() if tokenizer is None else tokenizer)
        """The `jieba.Tokenizer` that has the words."""
        self.error: NewwordError | None = None
        """Why the files as they are now were not loaded, if they were not."""
        self._idf_path = None if idf is None else Path(idf).absolute()
        self._interval = interval
        self._overlay = overlay.overlay_of(self.tokenizer)
        self._contents: dict[Path, bytes] = {}
        self._closed = threading.Event()
        if hasattr(tokenizer, "word_tag_tab"):
            self.posseg = tokenizer
            self._overlay.taggers.add(tokenizer)
        self._versions_tried = self._versions()
        self._load()
        self._start_watching()

    def __enter__(self) -> "LiveDictionary":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def reload(self) -> bool:
        """Read the files now. Returns whether anything new was loaded; if a file was bad, `error` says why."""
        with overlay.lock:
            self._versions_tried = self._versions()
            try:
                changed = self._load()
            except NewwordError as error:
                self.error = error
                logger.warning("%s. The old words stay.", error)
                return False
            self.error = None
            return changed

    def close(self) -> None:
        """Stop watching. The words stay."""
        self._closed.set()
        _watching.discard(self)

    def cut_for_search(self, text: str, HMM: bool = True) -> list[str]:
        """The tokens for a search index: all that jieba's search mode gives with the dictionary, and without it."""
        return [word for word, _, _ in self.tokenize_for_search(text, HMM)]

    def tokenize_for_search(self, text: str, HMM: bool = True) -> list[Token]:
        """The same tokens, each as `(word, start, end)`."""
        return search_tokens(text, self.tokenizer, self._overlay.beneath(self.tokenizer), HMM)

    @cached_property
    def posseg(self) -> Any:
        """The `POSTokenizer` that has the words and their tags."""
        posseg = _jieba("posseg")
        with overlay.lock:
            tagger = posseg.dt if self.tokenizer is posseg.dt.tokenizer else posseg.POSTokenizer(self.tokenizer)
            self._overlay.taggers.add(tagger)
        return tagger

    @cached_property
    def tfidf(self) -> Any:
        """The `jieba.analyse.TFIDF` that has the words, and the `idf` file's weights."""
        analyse = _jieba("analyse")
        if self.tokenizer is analyse.default_tfidf.tokenizer:
            return analyse.default_tfidf
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ResourceWarning)  # it leaves its table's file open
            extractor = analyse.TFIDF()
        extractor.tokenizer = self.tokenizer
        extractor.postokenizer = self.posseg
        return extractor

    @property
    def _paths(self) -> list[Path]:
        return [path for path in (self.path, self._idf_path) if path]

    def _load(self) -> bool:
        """Both files are checked before either is used."""
        changed = self._read_changed()
        file = UserDictionary(self.path, changed.get(self.path, b""))
        refuse_other_content(file)
        if self._idf_path in changed:
            table = parse_idf(self._idf_path, changed[self._idf_path])
            vars(self.tfidf).update(idf_freq=table, median_idf=statistics.median_high(table.values()))
        if self.path in changed:
            entries = [file.entry(row) for row, word in enumerate(file.fields.words) if word]
            self._overlay.lay(self.tokenizer, self.path, entries)
        self._contents |= changed
        return bool(changed)

    def _read_changed(self) -> dict[Path, bytes]:
        changed = {}
        for path in self._paths:
            try:
                content = path.read_bytes()
            except OSError as error:
                raise NewwordError(f"cannot read {path}: {error.strerror}") from None
            if content != self._contents.get(path):
                refuse_half_written(path, self._contents.get(path, b""), content)
                changed[path] = content
        return changed

    def _versions(self) -> list[object]:
        return [_version(path) for path in self._paths]

    def _start_watching(self) -> None:
        if self._interval is not None:
            _watching.add(self)
            threading.Thread(target=self._watch, name=f"watching {self.path.name}", daemon=True).start()

    def _watch(self) -> None:
        """A change is loaded once it has stood still from one look to the next, so that its writer can finish."""
        previous = self._versions_tried
        while not self._closed.wait(self._interval):
            versions = self._versions()
            if versions == previous and versions != self._versions_tried:
                try:
                    self.reload()
                except Exception:  # such as a lack of memory: the next change deserves a try
                    logger.exception("Reloading %s failed.", self.path)
            previous = versions


def _version(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _jieba(module: str = "") -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # its source has invalid escapes, and it leaves files open
        return import_module(f"jieba.{module}" if module else "jieba")


def _resume_in_child() -> None:
    """A server that forks its workers after loading would leave them without the thread."""
    overlay.lock = threading.RLock()
    for live in list(_watching):
        live._closed = threading.Event()
        live._start_watching()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(  # no fork in the middle of a reload
        before=lambda: overlay.lock.acquire(),
        after_in_parent=lambda: overlay.lock.release(),
        after_in_child=_resume_in_child,
    )
