"""A file of decisions, as the report writes it or a spreadsheet saves it: a word, a yes or no, and perhaps a tag."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from ..errors import NewwordError
from .columns import fold
from .dates import is_blank
from .decoding import read_text
from .delimited import sniff_separator, split_rows
from .wordlists import check_words

YES = ("1", "y", "yes", "true", "accept", "accepted", "是", "对", "接受", "保留", "√", "✓")
NO = ("0", "n", "no", "false", "reject", "rejected", "否", "错", "拒绝", "删除", "×", "x", "✗")
VERDICTS = dict.fromkeys(YES, True) | dict.fromkeys(NO, False)
HEADINGS = (
    ("word", "词", "词语"),
    ("label", "标注", "标签", "decision", "keep", "ok", "accept", "是否保留"),
    ("tag", "词性", "詞性"),
)
OUR_HEADING = re.compile("[a-z0-9_]+")
TAG = re.compile("[a-z]+")
TAG_NAMES = {
    "名词": "n",
    "人名": "nr",
    "地名": "ns",
    "机构名": "nt",
    "专名": "nz",
    "动词": "v",
    "动名词": "vn",
    "形容词": "a",
    "副词": "d",
    "成语": "i",
}
SEPARATORS = "\t;,|"
"""A tie goes to the earlier one: a file with semicolons may have decimal commas."""
TYPED_SEPARATOR = re.compile(r"\s*[,;，；]\s*|\s+")
QUOTED_WORD = re.compile(r'"([^"]+)"([\s,;，；].*)')
FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")
COUNT = re.compile(r"\d[\d.,]*")
NUMBER_FORMAT = re.compile(r"(?<=[01])([.,]0+)?(e\+00)?$")

Row = tuple[int, list[str]]


class Label(NamedTuple):
    """What the user decided about a word. None leaves that part open."""

    accepted: bool | None = None
    tag: str | None = None


class Columns(NamedTuple):
    word: int
    label: int | None
    tag: int | None


def read_labels(path: Path) -> dict[str, Label]:
    """The words that have a decision or a tag."""
    labels: dict[str, Label] = {}
    rows = _rows(path)
    columns = None
    headed = scored = False
    for number, cells in rows:
        if headings := _headings(cells):
            columns = headings
            headed = True
            scored = cells[columns.word + 1 : columns.word + 3] == ["score", "count"]
            if columns.label is None:
                below = [row for later, row in rows if later > number]
                columns = columns._replace(label=_label_by_content(path, cells, below, columns))
            continue
        columns = columns or _first_decision(cells)
        if not columns:  # a title
            continue
        where = f"{path}, line {number}"
        added = _added_below(cells, columns) if scored else None
        word, verdict, tag = (_cell(cells, column) for column in added or columns)
        verdict, tag = _answer(verdict), _answer(tag)
        if (added or not headed) and tag not in TAG_NAMES.values():  # a note
            tag = ""
        label = Label(_verdict(verdict), _tag(tag, where))
        if (verdict and label.accepted is None) or (label != Label() and not word):
            raise _unreadable(path, number, cells)
        if label != Label():
            word = FORMULA_GUARD.sub("", word)
            labels[word] = _merged(labels.get(word, label), label, f"{where}: {word}")
    if not columns and len(rows) > 1:
        raise _unreadable(path, *rows[1])
    check_words(labels, path)
    return labels


def _label_by_content(path: Path, headings: list[str], rows: list[list[str]], columns: Columns) -> int | None:
    """A file may hold tags alone. But yes and no beside the word are labels, and elsewhere they may be meant so."""
    for column in range(max(map(len, [headings, *rows]))):
        heading = _cell(headings, column)
        answers = [answer for cells in rows if (answer := _answer(_cell(cells, column)))]
        if column in columns or not answers or any(_verdict(answer) is None for answer in answers):
            continue
        if column == columns.word + 1 and heading != "score":
            return column
        is_count_or_tag = len(answers) == len(rows) and set(answers) in ({"1"}, {"n"})
        if not (is_count_or_tag or OUR_HEADING.fullmatch(heading)):
            raise NewwordError(f"{path}: column {column + 1} holds decisions; head it `label`, or they are not read")
    return None


def _merged(earlier: Label, later: Label, where: str) -> Label:
    """One word's two rows."""
    if {earlier.accepted, later.accepted} == {True, False}:
        raise NewwordError(f"{where} is both accepted and rejected; delete one of its rows")
    if earlier.tag and later.tag and earlier.tag != later.tag:
        raise NewwordError(f"{where} is tagged both {earlier.tag} and {later.tag}; delete one of its rows")
    return Label(earlier.accepted if later.accepted is None else later.accepted, later.tag or earlier.tag)


def _rows(path: Path) -> list[Row]:
    """The rows that are neither empty nor comments, cut at whichever separator reveals the most decisions."""
    text = read_text(path)
    separator = _separator(text)
    rows = []
    for number, cells in split_rows(io.StringIO(text), separator, True, str(path), "close it, or delete it"):
        if not any(map(str.strip, cells)) or cells[0].startswith("# "):
            continue
        if any(_hides_a_row(cell, separator, len(cells)) for cell in cells if "\n" in cell):
            raise NewwordError(f"{path}, line {number}: a quote opens a cell that takes in the next row: delete it")
        if len(cells) == 1:  # typed by hand
            cells = _typed_cells(cells[0].strip())
        rows.append((number, [cell.replace("\0", "").strip() for cell in cells]))
    return rows


def _separator(text: str) -> str:
    """One that reveals no more than tabs do is only punctuation in the notes of typed rows."""
    sniffed = sniff_separator(text, SEPARATORS, _count_decisions)
    if sniffed == "\t":
        return sniffed
    lines = text.replace("\0", "").split("\n")

    def revealed(separator: str) -> tuple[int, bool]:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        return _count_decisions(rows), any(map(_headings, rows))

    return max("\t", sniffed, key=revealed)


def _typed_cells(line: str) -> list[str]:
    """A word in quotes may hold spaces."""
    if quoted := QUOTED_WORD.fullmatch(line):
        return [quoted[1], *TYPED_SEPARATOR.split(quoted[2])[1:]]
    return TYPED_SEPARATOR.split(line)


def _hides_a_row(cell: str, separator: str, width: int) -> bool:
    """Two stray quotes in notes make one cell. A real note starts with text, and has no line as wide as a row."""
    first, *later = (line.split(separator) for line in cell.split("\n"))
    return any(not first[0].strip() or len(line) == width for line in later if _first_decision(line))


def _count_decisions(rows: list[list[str]]) -> int:
    return sum(len(cells) > 1 and any(_verdict(cell) is not None for cell in cells) for cells in rows)


def _first_decision(cells: list[str]) -> Columns | None:
    """Without headings, the word is in the first filled column, and the label and the tag follow it."""
    word = next((column for column, cell in enumerate(cells[:-1]) if cell), None)
    if word is None or _verdict(cells[word + 1]) is None:
        return None
    if cells[word] in ("0", "1"):  # a label without its word, or a data frame's column number
        return None
    return Columns(word, word + 1, word + 2)


def _added_below(cells: list[str], table: Columns) -> Columns | None:
    """The columns of a decision that was typed under a table of ours, whose own rows have a count after the score."""
    is_the_tables = COUNT.fullmatch(_cell(cells, table.word + 2)) or _answer(_cell(cells, table.label))
    return None if is_the_tables else _first_decision(cells)


def _headings(cells: list[str]) -> Columns | None:
    names = [fold(cell) for cell in cells]
    word, label, tag = (next((names.index(name) for name in known if name in names), None) for known in HEADINGS)
    return None if word is None or (label is None and tag is None) else Columns(word, label, tag)


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _answer(cell: str) -> str:
    """Data frames and databases write an empty cell as NaN or NULL."""
    return "" if is_blank(cell) else cell


def _verdict(cell: str) -> bool | None:
    return VERDICTS.get(NUMBER_FORMAT.sub("", fold(cell)))


def _tag(cell: str, where: str) -> str | None:
    tag = TAG_NAMES.get(cell, fold(cell))
    if tag and not TAG.fullmatch(tag):
        raise NewwordError(f"{where}: {cell[:40]!r} is no tag that jieba can load; write letters, such as n, nr or v")
    return tag or None


def _unreadable(path: Path, number: int, cells: list[str]) -> NewwordError:
    return NewwordError(
        f"{path}, line {number}: {' '.join(cells).strip()[:40]!r} is no decision; "
        "a row has a word, then 1 to accept it or 0 to reject it"
    )
