"""What the page shows of a result, as plain values."""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from jieba_newword import (
    Array,
    Entries,
    Result,
    Run,
    Table,
    calibrate,
    commonest_neighbours,
    example_sentences,
    text_digest,
)

from .cuts import compare_cuts

COLUMNS = (
    "word", "score", "count", "tag", "unit", "kind", "known", "variant", "new", "importance", "document", "id",
    "period", "event", "trend", "baseline_count", "ratio", "new_to_period", "first_seen", "example",
    "example_date", "series",
)  # fmt: skip
STATISTICS = ("cohesion", "freedom", "jieba_whole")
DETAILS = ("series_labels", "series_sizes", "window_start", "period_spans", "window", "baseline")
NEIGHBOURS = 4
BLOCK_WORDS = 10_000

Columns = dict[str, list[Any]]
Label = tuple[str, bool | None, str | None]
"""A word, whether it is accepted, and its tag."""


def report_data(result: Result) -> list[str]:
    """All that needs the text, as JSON: first the rows, then blocks of evidence for the distinct words.

    Those are the words of the rows, where one may come many times, of the near misses and of the labels file.
    Each block becomes JSON at once, in which it takes a fraction of the memory.
    """
    run = result.run
    labels = _labels(run)
    parts = [to_json(_overview(result, labels))]
    entered = _entered(result)
    if entered:
        is_measured = len(entered) == len(result) and all(name in result.columns for name in STATISTICS)
        table = Table(run, result.columns) if is_measured else Table.of_words(run, list(entered))
        parts += _blocks(table, result.entries, apart=False)
    every_word = [*result.words, *result.near_misses.get("word", ()), *(word for word, _, _ in labels)]
    if others := [word for word in dict.fromkeys(every_word) if word not in entered]:
        table = Table.of_words(run, others)
        counts = dict(zip(others, table["count"].tolist(), strict=True))
        parts += _blocks(table, calibrate(counts, run.corpus, run.lexicon), apart=True)
    return parts


def to_json(value: object) -> str:
    """JSON that can stand in a script element: no text in it can close the element or open a comment."""
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":")).replace("<", r"\u003c")


def _overview(result: Result, labels: list[Label]) -> dict[str, Any]:
    run = result.run
    return {
        "verb": result.verb,
        "scorer": result.details.get("trend_scorer", run.plan.scorer.name if result.verb == "discover" else "TextRank"),
        "source": _source(run),
        "corpus": text_digest(run.corpus),
        "labels": labels,
        "labels_digest": hashlib.sha256(ascii(labels).encode()).hexdigest(),
        "rows": _shown(result.columns),
        "near_misses": _shown(result.near_misses),
    } | {name: result.details[name] for name in DETAILS if name in result.details}


def _labels(run: Run) -> list[Label]:
    """An accepted word is in the letter case in which the run lists it."""
    verdicts = run.lists.labels
    tags = run.lists.tags
    words = dict.fromkeys([*verdicts, *tags])
    return [(run.accepted.get(word, word), verdicts.get(word), tags.get(word)) for word in words]


def _source(run: Run) -> str:
    """The input's name, if it is one file."""
    files = [path for path in run.read if path not in run.settings.files]
    return files[0].name if len(files) == 1 and not run.background else ""


def _shown(columns: Mapping[str, Array]) -> Columns:
    return {name: _plain(columns[name]) for name in COLUMNS if name in columns}


def _entered(result: Result) -> dict[str, None]:
    """The distinct words for which the result's entries speak. Any other needs one of its own, to be accepted."""
    entries = result.entries
    is_new = result.columns.get("new", np.ones(len(result), bool))
    rows = zip(result.words, is_new, strict=True)
    return {word: None for word, new in rows if not new or word in entries.frequencies or word in entries.withheld}


def _blocks(table: Table, entries: Entries, apart: bool) -> Iterator[str]:
    """`apart` tells the page that these entries were not calibrated together with the result's."""
    for first in range(0, len(table), BLOCK_WORDS):
        block = table.take(slice(first, first + BLOCK_WORDS))
        yield to_json(_evidence(block, entries) | {"apart": [int(apart)] * len(block)})


def _evidence(table: Table, entries: Entries) -> Columns:
    run = table.run
    words = table["word"].tolist()
    sentences = example_sentences(run.corpus, words)
    neighbours = commonest_neighbours(run.corpus, words, NEIGHBOURS)
    return {
        "word": words,
        "count": _plain(table["count"]),
        "sentences": sentences,
        "cuts": compare_cuts(words, sentences, run.lexicon.stock.tokens, entries.dictionary.tokens),
        "neighbours": [(found.left, found.right, found.seen) for found in neighbours],
        "frequency": [entries.frequencies.get(word) for word in words],
        "withheld": [entries.withheld.get(word) for word in words],
    } | {name: _plain(np.where(table["count"] > 0, table[name], np.nan)) for name in STATISTICS}


def _plain(column: Array) -> list[Any]:
    values: list[Any] = column.tolist()
    if column.dtype.kind == "f":
        return [float(f"{value:.5g}") if math.isfinite(value) else None for value in values]
    return [int(value) for value in values] if column.dtype.kind == "b" else values
