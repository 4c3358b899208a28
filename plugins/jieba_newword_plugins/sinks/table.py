"""A table to read in a terminal. It is plain text: no colour, no markup, and no control character from the corpus."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from typing import TextIO

import numpy as np

from jieba_newword import Array, Result, Sink, display_width, hookimpl, printable

HEADINGS = {
    "period": "period",
    "word": "word",
    "score": "score",
    "count": "count",
    "baseline_count": "before",
    "ratio": "ratio",
    "importance": "importance",
    "first_seen": "first seen",
}
MARKS = {"new": "dict", "new_to_period": "period"}
BARS = "▁▂▃▄▅▆▇█"
MOST_BARS = 12
FILE_WIDTH = 160
LEAST_EXAMPLE = 16
GAP = "  "


def write(result: Result, stream: TextIO) -> None:
    given, columns = result.columns, list[list[str]]()
    for name, heading in (
        HEADINGS | {name: name for name in result.run.settings.columns if name not in HEADINGS}
    ).items():
        repeats_score = name == "importance" and result.verb == "keywords"
        if name in given and not repeats_score and any(cells := _cells(given[name])):
            columns.append(_padded([heading, *cells], right=given[name].dtype.kind in "iuf"))
    if "new" in given:
        marks = [",".join(mark for name, mark in MARKS.items() if row.get(name)) for row in result]
        columns.append(_padded(["new to", *marks]))
    if "series" in given:
        sizes, start = result.details["series_sizes"], result.details["window_start"]
        columns.append(_padded(["trend", *(_trend_line(series, sizes, start) for series in given["series"])]))
    on_screen = getattr(stream, "name", "") == "-" and sys.stdout.isatty()
    room = (shutil.get_terminal_size().columns if on_screen else FILE_WIDTH) - 1
    room -= sum(display_width(column[0] + GAP) for column in columns)
    if "example" in given and room >= LEAST_EXAMPLE:
        columns.append(["example", *(_excerpt(row.example, row.word, room) for row in result)])
    if len(result):
        stream.writelines(f"{GAP.join(cells).rstrip()}\n" for cells in zip(*columns, strict=True))


def _cells(column: Array) -> list[str]:
    if column.dtype.kind == "f":
        digits = 3 if (np.abs(column) <= 1).all() else 1
        return [f"{value:.{digits}f}" for value in column.tolist()]
    return [printable(str(value)) for value in column.tolist()]


def _trend_line(counts: Sequence[int], sizes: Sequence[int], window_start: int) -> str:
    """The word's rate, since days differ in size. Bars are counted back from the end, and start with the window."""
    window, least = len(counts) - window_start, -(-len(counts) // MOST_BARS)
    step = next((step for step in range(least, 3 * least) if window % step == 0), least)
    starts = np.unique(np.maximum(np.arange(len(counts) - step, -step, -step), 0))
    rates = np.add.reduceat(counts, starts) / np.maximum(np.add.reduceat(sizes, starts), 1)
    return "".join(BARS[level] for level in np.ceil(rates / (rates.max() or 1) * (len(BARS) - 1)).astype(int))


def _excerpt(text: str, word: str, room: int) -> str:
    """As much as fits, with the word in sight."""
    text = printable(text)
    if display_width(text) <= room:
        return text
    if display_width(text.partition(word)[0] + word) > room - 2:
        text = "…" + text[max(text.find(word) - room // 8, 0) :]
    while display_width(text) > room:
        text = text[:-2] + "…"
    return text


def _padded(cells: list[str], right: bool = False) -> list[str]:
    widest = max(map(display_width, cells))
    return [(str.rjust if right else str.ljust)(cell, len(cell) + widest - display_width(cell)) for cell in cells]


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("table", "the main columns for a terminal, with a trend line for each hot word", write)
