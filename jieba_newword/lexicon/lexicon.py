"""What jieba knows: its words, in either script, and how its characters and words behave."""

import codecs
import hashlib
import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..arrays import Array, code_points, to_text
from ..errors import NewwordError
from ..kernels import ahead
from ..kernels.tables import translated
from ..runtime import cache
from ..runtime.folders import data_file, jieba_file
from .dictionary import Dictionary

_loading = threading.Lock()


@dataclass(frozen=True, eq=False)
class Lexicon:
    source: Path
    """The main dictionary's file."""
    known: Any
    """An Aho-Corasick automaton of the dictionary's words, with their lengths as values."""
    word_text: Array
    """The code points of all the words, with a line end before and after each."""
    stock: Dictionary
    simplified: Dictionary
    """The same words with every character simplified, for text that has been treated alike."""
    simplify: Array
    """Each code point's simplified form."""
    glue: Array
    """Whether each code point is a function word when it stands alone."""
    habits: dict[str, Array]
    """For each entry of `simplified`, how often it plays each role in the dictionary's longer words."""

    def __reduce__(self) -> tuple[Any, ...]:
        return load_lexicon, (
            None if self.source == jieba_file("dict.txt") else self.source,
        )  # a worker has its own copy

    def cut_simplified(self, text: Array, stock_marks: Array) -> Array:
        """The marks of the text as jieba would cut it in simplified script."""
        simplified = translated(text, self.simplify)
        return self.simplified.recut(simplified, np.flatnonzero(simplified != text), stock_marks)

    def words_in(self, text: str) -> list[tuple[int, str]]:
        """Where each known word of two characters or more starts in a text of either script, and its spelling."""
        spellings = {text, to_text(self.simplify[code_points(text)])}
        spans = {(last + 1 - size, last + 1) for spelled in spellings for last, size in self.known.iter(spelled)}
        return [(start, text[start:stop]) for start, stop in sorted(spans) if stop - start > 1]

    def knows(self, words: Array) -> Array:
        return np.fromiter(map(self.known.exists, words), bool, len(words))


def load_lexicon(path: Path | None = None) -> Lexicon:
    """The lexicon of a main dictionary, by default jieba's own."""
    source = (path or jieba_file("dict.txt")).absolute()  # a pipe's name cannot be resolved
    try:
        status = source.stat()
    except OSError as error:
        raise NewwordError(f"cannot read the dictionary {path}: {error.strerror}") from None
    with _loading:
        return _load(source, status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=2)
def _load(source: Path, *_version: int) -> Lexicon:
    content = source.read_bytes().removeprefix(codecs.BOM_UTF8)
    forms = data_file("simplified_forms.txt").read_bytes()
    package = Path(__file__).parent
    stamp = f"{cache.source_stamp(package, package.parent / 'kernels')}-{np.__version__}"
    name = f"{hashlib.sha256(content + forms + stamp.encode()).hexdigest()[:16]}.lexicon"
    if (fields := cache.load(name)) is None:
        if source == jieba_file("dict.txt"):  # a first run, whose kernels can be compiled meanwhile
            ahead.start()
        from .building import build_lexicon

        fields = build_lexicon(source, content)
        cache.store(name, fields)
    return Lexicon(source, **fields)
