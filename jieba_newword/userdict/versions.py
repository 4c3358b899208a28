"""Whether a new version of a file is fit to replace the one that a service is using."""

import math
from pathlib import Path

from ..errors import NewwordError
from .file import UserDictionary
from .syntax import COMMENT, TEXT_BREAK, read_line


def refuse_half_written(path: Path, old: bytes, new: bytes) -> None:
    """A file that is being written in place is empty at first, and then stops in the middle of a line.

    Editors save files without a last line end too, so that counts only where the file has also lost its old ending.
    """
    if not old.strip() or new.endswith(b"\n"):
        return
    if not new:
        raise NewwordError(f"{path} is empty, as if half written: to remove every word, leave one blank line")
    old_lines = [line.strip() for line in old.strip().split(b"\n")]
    *others, last = (line.strip() for line in new.split(b"\n"))
    if last in old_lines:
        return
    cut_short = old.startswith(new)
    lost_ending = old.endswith(b"\n") and old_lines[-1] not in others and _word(old_lines[-1]) != _word(last)
    is_edited = len(others) + 1 >= len(old_lines) and bool(read_line(last.decode("utf-8", "replace")).tag)
    if cut_short or (lost_ending and not is_edited):
        raise NewwordError(f"{path} stops within a line, as if half written: if it is whole, add a line end")


def refuse_other_content(file: UserDictionary) -> None:
    """A table, a text or an error page has lines too, and jieba would load them all without a word of complaint."""
    words = file.fields.words
    mixed = [words[row] for row in file.mixed_rows]
    comments = sum(1 for word in mixed if COMMENT.match(word))
    useless = sum(1 for word in mixed if TEXT_BREAK.search(word) and not COMMENT.match(word))
    if 2 * useless > len(words) - words.count("") - comments:
        raise NewwordError(
            f"{file.path} is no jieba dictionary: most of its lines can never match; `jieba-newword audit` says why"
        )


def parse_idf(path: Path, content: bytes) -> dict[str, float]:
    """The whole table or an error. jieba's own loader keeps the lines before a fault."""
    table = {}
    for number, line in enumerate(content.splitlines() or [b""], 1):
        try:
            word, value = line.decode("utf-8-sig" if number == 1 else "utf-8").strip().split(" ")
            table[word] = float(value)
            if not math.isfinite(table[word]):
                raise ValueError
        except ValueError:
            raise NewwordError(f"{path}, line {number}: an IDF file has UTF-8 lines of `word number`") from None
    return table


def _word(line: bytes) -> bytes:
    return line.partition(b" ")[0]
