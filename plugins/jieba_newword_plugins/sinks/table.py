"""A table to read in a terminal. It is plain text: no colour, no markup, and no control character from the corpus."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from typing import TextIO

import numpy as np

from jieba_newword import Array, Columns, Result, Sink, aligned, display_width, hookimpl, printable

HEADINGS = {
    "period": "period",
    "document": "document",
    "id": "id",
    "word": "word",
    "score": "score",
    "count": "count",
    "baseline_count": "before",
    "ratio": "ratio",
    "first_seen": "first seen",
}
MARKS = {"new": "dict", "new_to_period": "period"}
BARS = "▁▂▃▄▅▆▇█"
MOST_BARS = 12
FILE_WIDTH = 160
LEAST_EXAMPLE = 30
GAP = "  "
INDENT = "    "


def write(result: Result, stream: TextIO) -> None:
    if not len(result):
        return
    columns = _by_event(result.columns) if "event" in result.columns else result.columns
    lines = list(aligned(_shown(columns, result)))
    if "example" in columns:
        on_screen = getattr(stream, "name", "") == "-" and sys.stdout.isatty()
        lines = _with_stories(lines, columns, (shutil.get_terminal_size().columns if on_screen else FILE_WIDTH) - 1)
    stream.writelines(f"{line}\n" for line in lines)


def _by_event(columns: Columns) -> Columns:
    """A row for each event: that of its best word, with the others in the column `with`."""
    periods = columns.get("period", [None] * len(columns["word"]))
    events: dict[object, list[int]] = {}
    for row, event in enumerate(zip(periods, columns["event"], strict=True)):
        events.setdefault(event, []).append(row)
    heads = [rows[0] for rows in events.values()]
    others = _texts([" ".join(columns["word"][rows[1:]]) for rows in events.values()])
    return {name: column[heads] for name, column in columns.items()} | {"with": others}


def _shown(columns: Columns, result: Result) -> Columns:
    """By their headings."""
    asked = [*(["importance"] if result.run.settings.importance else []), *result.run.settings.columns]
    headings = HEADINGS | {name: HEADINGS.get(name, name) for name in asked}
    shown = {heading: columns[name] for name, heading in headings.items() if _says_something(columns.get(name))}
    if "new" in columns:
        marks = [np.where(columns[name], mark, "").tolist() for name, mark in MARKS.items() if name in columns]
        shown["new to"] = _texts([",".join(filter(None, row)) for row in zip(*marks, strict=True)])
    if "series" in columns:
        shown["trend"] = _texts(list(_trends(columns, result)))
    return shown


def _trends(columns: Columns, result: Result) -> Iterator[str]:
    """A line of bars up to the end of the row's own window, and the word for its last step."""
    sizes = np.array(result.details["series_sizes"])
    for row, (series, trend) in enumerate(zip(columns["series"], columns["trend"], strict=True)):
        if "period" in columns:
            first, last = result.details["period_spans"][columns["period"][row]]
            shown = slice(max(last + 1 - MOST_BARS * (last + 1 - first), 0), last + 1)
        else:
            first, last = result.details["window_start"], len(sizes) - 1
            shown = slice(None)
        yield f"{_bars(series[shown], sizes[shown], last + 1 - first)} {trend}"


def _bars(counts: Sequence[int], sizes: Array, window: int) -> str:
    """The word's rate, since days differ in size. Bars are counted back from the end, and start with the window."""
    least = -(-len(counts) // MOST_BARS)
    step = next((step for step in range(least, 3 * least) if window % step == 0), least)
    starts = np.unique(np.maximum(np.arange(len(counts) - step, -step, -step), 0))
    rates = np.add.reduceat(counts, starts) / np.maximum(np.add.reduceat(sizes, starts), 1)
    return "".join(BARS[level] for level in np.ceil(rates / (rates.max() or 1) * (len(BARS) - 1)).astype(int))


def _with_stories(lines: list[str], columns: Columns, width: int) -> list[str]:
    """Each event's other words and its example: beside its row, or below it if the screen is narrow."""
    heading, *rows = lines
    taken = max(map(display_width, lines))
    leads = [f"+ {others}{GAP}" if others else "" for others in columns["with"]]
    if "period" in columns:
        leads = [f"{lead}{day[5:]} " for lead, day in zip(leads, columns["example_date"], strict=True)]
    beside = width - taken - len(GAP) >= LEAST_EXAMPLE

    def opening(line: str) -> str:
        return line + " " * (taken - display_width(line)) + GAP if beside else f"{line}\n{INDENT}"

    room = width - (taken + len(GAP) if beside else len(INDENT))
    stories = [
        printable(lead) + _excerpt(example, word, max(room - display_width(lead), LEAST_EXAMPLE))
        for lead, example, word in zip(leads, columns["example"], columns["word"], strict=True)
    ]
    told = [(opening(row) + story).rstrip() for row, story in zip(rows, stories, strict=True)]
    return [f"{opening(heading)}event" if beside else heading, *told]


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


def _says_something(column: Array | None) -> bool:
    return column is not None and (column.dtype != object or any(value != "" for value in column))


def _texts(texts: list[str]) -> Array:
    return np.array(texts, object)


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("table", "the main columns for a terminal; for hot words, a row and a trend line for each event", write)
