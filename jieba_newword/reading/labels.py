"""A file of decisions: a word and a yes or no on each row, as the report writes it or a spreadsheet saves it."""

import csv
import re
from pathlib import Path

from ..errors import NewwordError
from .decoding import read_text

YES = ("1", "1.0", "y", "yes", "true", "accept", "accepted", "是", "对", "接受", "保留", "√", "✓")
NO = ("0", "0.0", "n", "no", "false", "reject", "rejected", "否", "错", "拒绝", "删除", "×", "x", "✗")
VERDICTS = dict.fromkeys(YES, True) | dict.fromkeys(NO, False)
SEPARATOR = re.compile("[\t,;，；\u3000 ]")


def read_labels(path: Path) -> dict[str, bool]:
    """Whether each word is accepted. A word without a label is undecided, and rows above the first decision are a header."""
    labels: dict[str, bool] = {}
    header: list[tuple[int, list[str]]] = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        cells = [cell.strip() for cell in next(csv.reader([SEPARATOR.sub("\t", line[:10_000])], "excel-tab"), [])]
        cells = [cell for cell in cells if cell]
        if len(cells) > 1 and cells[1].lower() in VERDICTS:
            word, accepted = re.sub(r"^'(?=[=+\-@])", "", cells[0]), VERDICTS[cells[1].lower()]
            if labels.setdefault(word, accepted) != accepted:
                raise NewwordError(
                    f"{path}, line {number}: {word} is both accepted and rejected; delete one of its rows"
                )
        elif len(cells) > 1 and not line.lstrip('"').startswith("#"):
            if labels:
                raise _unreadable(path, number, cells)
            header.append((number, cells))
        elif cells and not labels:
            header.append((number, cells))
    if not labels and len(header) > 1:
        raise _unreadable(path, *header[-1])
    return labels


def _unreadable(path: Path, number: int, cells: list[str]) -> NewwordError:
    return NewwordError(
        f"{path}, line {number}: {' '.join(cells)[:40]!r} is no decision; "
        "a row has a word, then 1 to accept it or 0 to reject it"
    )
