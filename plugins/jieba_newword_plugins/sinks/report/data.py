"""What the page shows of a result, as plain values."""

import math
from typing import Any

import numpy as np

from jieba_newword import Array, Result, Run, Table, commonest_neighbours, example_sentences

from .cuts import compare_cuts

COLUMNS = (
    "word", "score", "count", "unit", "kind", "known", "variant", "new", "importance",
    "period", "baseline_count", "ratio", "new_to_period", "first_seen", "example", "series",
)  # fmt: skip
STATISTICS = ("cohesion", "freedom", "jieba_whole")
DETAILS = ("series_labels", "window_start", "window", "baseline")
NEIGHBOURS = 4


def report_data(result: Result) -> dict[str, Any]:
    """`rows` has a value for each row, and `words` for each distinct word: `hot --every` may list one many times."""
    run, words = result.run, list(dict.fromkeys(result.words))
    return {
        "verb": result.verb,
        "scorer": result.details.get("trend_scorer", run.plan.scorer.name if result.verb == "discover" else "TextRank"),
        "source": _source(run),
        "labels": list(run.lists.labels.items()),
        "rows": {name: _plain(result.columns[name]) for name in COLUMNS if name in result.columns},
        "words": {"word": words} | (_statistics(result, words) | _evidence(result, words) if words else {}),
    } | {name: result.details[name] for name in DETAILS if name in result.details}


def _source(run: Run) -> str:
    """The input's name, if it is one file."""
    files = [path for path in run.read if path not in run.settings.files]
    return files[0].name if len(files) == 1 and not run.background else ""


def _statistics(result: Result, words: list[str]) -> dict[str, list[Any]]:
    if len(words) == len(result) and all(name in result.columns for name in STATISTICS):
        return {name: _plain(result.columns[name]) for name in STATISTICS}
    table = Table.of_words(result.run, words)
    return {name: _plain(np.where(table["count"] > 0, table[name], np.nan)) for name in STATISTICS}


def _evidence(result: Result, words: list[str]) -> dict[str, list[Any]]:
    run, entries = result.run, result.entries
    sentences = example_sentences(run.corpus, words)
    lines = dict(zip(entries.frequencies, entries.lines(), strict=True))
    neighbours = commonest_neighbours(run.corpus, words, NEIGHBOURS)
    return {
        "sentences": sentences,
        "cuts": compare_cuts(words, sentences, run.lexicon.stock.tokens, entries.dictionary.tokens),
        "neighbours": [(found.left, found.right, found.seen) for found in neighbours],
        "entry": [lines.get(word) for word in words],
        "withheld": [entries.withheld.get(word) for word in words],
    }


def _plain(column: Array) -> list[Any]:
    values: list[Any] = column.tolist()
    if column.dtype.kind == "f":
        return [float(f"{value:.5g}") if math.isfinite(value) else None for value in values]
    return [int(value) for value in values] if column.dtype.kind == "b" else values
