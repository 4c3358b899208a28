"""A dictionary that the user keeps, read as jieba reads it."""

import re
from codecs import BOM_UTF8, BOM_UTF16_LE
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress, count
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import NewwordError
from ..reading.earlier import is_result
from .syntax import COMMENT, LINE, NOT_HAN, Entry, Misreading, misreading

HEAD = 1 << 14
STRETCH = re.compile(r"(?s:.{0,20000})\n|.*\n")
"""Some whole lines."""
OTHER_DICTIONARIES = (".idf", ".dict.yaml")
SENTENCE = re.compile(r"(?!.*[\s,，](?:\d+|[a-z]{1,4})$).*[，。！？]")
"""A line with punctuation, and with no frequency or tag."""


class Fields(NamedTuple):
    """One item a line in each list, so a line's row is its number less one. What a line lacks is ""."""

    words: list[str]
    frequencies: list[str]
    tags: list[str]


@dataclass(frozen=True, eq=False)
class UserDictionary:
    path: Path
    content: bytes
    mended_from: Sequence[int] = ()

    @cached_property
    def origins(self) -> Sequence[int]:
        """Each line's number in the user's own file, of which this may be a mended copy."""
        return self.mended_from or range(1, self.content.count(b"\n") + 2)

    def __post_init__(self) -> None:
        try:
            self.content.decode("utf-8")
            fault = self.content.find(b"\0")  # UTF-16 can pass for UTF-8
        except UnicodeDecodeError as error:
            fault = error.start
        if self.content.startswith(BOM_UTF16_LE):
            remedy = "save the file as UTF-8, or, if PowerShell's > made it, write it again with -o"
            raise NewwordError(f"{self.path} is UTF-16, so jieba cannot load it: {remedy}")
        if fault >= 0:
            number = self.content.count(b"\n", 0, fault) + 1
            raise NewwordError(
                f"{self.path}, line {number}: not UTF-8, so jieba cannot load it; save the file as UTF-8 "
                "(in an editor, or with `iconv -f gb18030 -t utf-8`) and run again"
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return UserDictionary, (self.path, self.content)

    @cached_property
    def fields(self) -> Fields:
        """A stretch at a time, since a regular expression keeps all other threads waiting until it is done."""
        fields = Fields([], [], [])
        for stretch in STRETCH.findall(self.content.decode("utf-8") + "\n"):
            found = LINE.split(stretch[:-1])  # for each line: what precedes it, and its three fields
            fields.words.extend(found[1::4])
            fields.frequencies.extend([frequency or "" for frequency in found[2::4]])
            fields.tags.extend([tag or "" for tag in found[3::4]])
        return fields

    def entry(self, row: int) -> Entry:
        words, frequencies, tags = self.fields
        return Entry(words[row], int(frequencies[row]) if frequencies[row] else None, tags[row])

    @cached_property
    def mixed_rows(self) -> list[int]:
        """The rows whose words are not all common Han characters. Only these can be misread, or never match."""
        return list(compress(count(), map(NOT_HAN.search, self.fields.words)))

    @cached_property
    def misreadings(self) -> dict[int, Misreading]:
        found = {row: fault for row in self.mixed_rows if (fault := misreading(self.entry(row)))}
        if any(fault.meant is None for fault in found.values()) and self._is_mostly_word_and_frequency():
            return {row: fault for row, fault in found.items() if fault.meant is not None}
        return found

    def _is_mostly_word_and_frequency(self) -> bool:
        """Among such Chinese lines, `iPhone 15` is a word and its frequency like the rest."""
        lines = zip(*self.fields, strict=True)
        shapes = [bool(frequency and not tag) for word, frequency, tag in lines if not word.isascii()]
        return 2 * sum(shapes) > len(shapes)

    @property
    def misread(self) -> list[str]:
        """A message for each line that jieba would misread in silence."""
        return [f"{self.path}, line {row + 1}: {found.message}" for row, found in self.misreadings.items()]

    @cached_property
    def words(self) -> frozenset[str]:
        """What the user meant to list, whether or not jieba reads it so."""
        meant = [entry.word for found in self.misreadings.values() for entry in found.meant or ()]
        return frozenset(filter(None, chain(self.fields.words, meant)))

    def __contains__(self, word: object) -> bool:
        return word in self.words

    @property
    def line_end(self) -> bytes:
        return b"\r\n" if b"\r\n" in self.content else b"\n"

    def extended(self, lines: Sequence[str]) -> bytes:
        """The content, and then these lines."""
        ending = self.line_end
        joint = ending if self.content.removeprefix(BOM_UTF8) and not self.content.endswith(b"\n") else b""
        return self.content + joint + b"".join(line.encode() + ending for line in lines)


def read_user_dictionary(path: Path, missing_ok: bool = True) -> UserDictionary:
    """With `missing_ok`, a file that does not exist yet is an empty dictionary."""
    try:
        file = UserDictionary(path, path.read_bytes())
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        if missing and missing_ok:
            return UserDictionary(path, b"")
        reason = "there is no such file" if missing else error.strerror
        raise NewwordError(f"cannot read the dictionary {path}: {reason}") from None
    _refuse_other_output(file)
    _refuse_prose(file)
    return file


def _refuse_other_output(file: UserDictionary) -> None:
    """Entries would spoil a table or a model, and a mend would then delete all else."""
    if is_result(file.content[:HEAD]) or file.path.name.lower().endswith(OTHER_DICTIONARIES):
        raise NewwordError(f"{file.path} is in another format, and no jieba dictionary: `-o userdict.txt` writes one")


def _refuse_prose(file: UserDictionary) -> None:
    """With the dictionary's name forgotten before `corpus/*.txt`, a text would be added to, or emptied by a mend."""
    head = file.content.removeprefix(BOM_UTF8)[:HEAD].decode("utf-8", "ignore")
    lines = [line for line in map(str.strip, head.split("\n")) if line and not COMMENT.match(line)]
    if 2 * sum(1 for line in lines if SENTENCE.match(line)) > len(lines):
        raise NewwordError(f"{file.path} holds sentences, not a dictionary: name the dictionary before the text")
