"""A dictionary that the user keeps: read as jieba reads it, and only ever added to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import NewwordError

JIEBA_LINE = re.compile(r"(.+?)(?: ([0-9]+))?(?: ([a-z]+))?")


@dataclass(frozen=True)
class UserDictionary:
    path: Path
    words: frozenset[str]
    """What the user meant to list, whether or not jieba reads it so."""
    entries: list[tuple[str, int | None]]
    """The words and frequencies that jieba will load."""
    misread: list[str]
    """A message for each line that jieba would misread in silence."""

    def extended(self, lines: Sequence[str]) -> bytes:
        """The file as it is now, which the user may have edited during the run, and then these lines."""
        content = self.path.read_bytes() if self.path.exists() else b""
        ending = b"\r\n" if b"\r\n" in content else b"\n"
        joint = ending if content.removeprefix(b"\xef\xbb\xbf") and not content.endswith(b"\n") else b""
        return content + joint + b"".join(line.encode() + ending for line in lines)


def read_user_dictionary(path: Path) -> UserDictionary:
    """A file that does not exist yet is an empty dictionary."""
    words, entries, misread = set[str](), [], []
    for number, raw in enumerate(path.read_bytes().split(b"\n") if path.exists() else [], 1):
        try:
            line = raw.strip().decode("utf-8").lstrip("\ufeff")
            if "\0" in line:
                raise ValueError
        except ValueError:
            raise NewwordError(
                f"{path}, line {number}: not UTF-8, so jieba cannot load it; save the file as UTF-8 "
                "(in an editor, or with `iconv -f gb18030 -t utf-8`) and run again"
            ) from None
        if not line.strip() or not (match := JIEBA_LINE.fullmatch(line)):
            continue
        word, frequency, _ = match.groups()
        words.update(part.split()[0] for part in line.split("\r") if part.strip())
        entries.append((word, int(frequency) if frequency else None))
        if fault := _fault(word, frequency, match[3]):
            misread.append(f"{path}, line {number}: {fault}")
    return UserDictionary(path, frozenset(words), entries, misread)


def _fault(word: str, frequency: str | None, tag: str | None) -> str | None:
    if word.startswith(("#", "//")):
        return f"jieba has no comments, and takes {word!r} for a word"
    if word != "".join(word.split()):
        return f"jieba takes {word!r} for the word; write `word frequency tag`, with single spaces and a lower-case tag"
    if frequency and not int(frequency):
        return f"frequency 0 makes jieba split {word!r} everywhere"
    if word.isascii() and not (frequency and tag) and (frequency or len(tag or "") > 4):
        return f"jieba takes {word!r} for the word and {frequency or tag} for its {'frequency' if frequency else 'tag'}"
    return None
