"""A file of decisions: a word and a yes or no on each row, as the report writes it or a spreadsheet saves it."""

import io
import re
import unicodedata
from pathlib import Path

from ..errors import NewwordError
from .decoding import read_text
from .delimited import sniff_separator, split_rows

YES = ("1", "y", "yes", "true", "accept", "accepted", "是", "对", "接受", "保留", "√", "✓")
NO = ("0", "n", "no", "false", "reject", "rejected", "否", "错", "拒绝", "删除", "×", "x", "✗")
VERDICTS = dict.fromkeys(YES, True) | dict.fromkeys(NO, False)
WORD_HEADINGS, LABEL_HEADINGS = ("word", "词", "词语"), ("label", "标注", "标签")
SEPARATORS = "\t;,|"
"""A tie goes to the earlier one: a file with semicolons may have decimal commas."""
TYPED_SEPARATOR = re.compile(r"\s*[,;，；]\s*|\s+")
FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")
NUMBER_FORMAT = re.compile(r"(?<=[01])([.,]0+)?(e\+00)?$")

Row = tuple[int, list[str]]


def read_labels(path: Path) -> dict[str, bool]:
    """Whether each word is accepted. A word without a label is undecided."""
    labels: dict[str, bool] = {}
    rows, columns = _rows(path), None
    for number, cells in rows:
        if headings := _headings(cells):
            columns = headings
        elif columns := columns or _first_decision(cells):  # the rows above either are a title
            word, label = ("".join(cells[column : column + 1]) for column in columns)
            accepted = _verdict(label)
            if label and (accepted is None or not word):
                raise _unreadable(path, number, cells)
            if accepted is not None and labels.setdefault(FORMULA_GUARD.sub("", word), accepted) != accepted:
                raise NewwordError(
                    f"{path}, line {number}: {word} is both accepted and rejected; delete one of its rows"
                )
    if not columns and len(rows) > 1:
        raise _unreadable(path, *rows[1])
    return labels


def _rows(path: Path) -> list[Row]:
    """The rows that are neither empty nor comments, cut at whichever separator reveals the most decisions."""
    text = read_text(path)
    separator = sniff_separator(text, SEPARATORS, _count_decisions)
    rows = []
    for number, cells in split_rows(io.StringIO(text), separator, True, str(path), "close it, or delete it"):
        if not any(map(str.strip, cells)) or cells[0].startswith("# "):
            continue
        if len(cells) == 1:  # typed by hand
            cells = TYPED_SEPARATOR.split(cells[0].strip())
        rows.append((number, [cell.strip() for cell in cells]))
    return rows


def _count_decisions(rows: list[list[str]]) -> int:
    return sum(len(cells) > 1 and any(_verdict(cell) is not None for cell in cells) for cells in rows)


def _first_decision(cells: list[str]) -> tuple[int, int] | None:
    """Without headings, the word is in the first filled column and the label in the next."""
    word = next((column for column, cell in enumerate(cells[:-1]) if cell), None)
    return None if word is None or _verdict(cells[word + 1]) is None else (word, word + 1)


def _headings(cells: list[str]) -> tuple[int, int] | None:
    names = [cell.lower() for cell in cells]
    word, label = ([names.index(name) for name in known if name in names] for known in (WORD_HEADINGS, LABEL_HEADINGS))
    return (word[0], label[0]) if word and label else None


def _verdict(cell: str) -> bool | None:
    return VERDICTS.get(NUMBER_FORMAT.sub("", unicodedata.normalize("NFKC", cell).strip().lower()))


def _unreadable(path: Path, number: int, cells: list[str]) -> NewwordError:
    return NewwordError(
        f"{path}, line {number}: {' '.join(cells).strip()[:40]!r} is no decision; "
        "a row has a word, then 1 to accept it or 0 to reject it"
    )
