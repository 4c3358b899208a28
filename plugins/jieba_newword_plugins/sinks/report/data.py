"""What the page shows of a result, as plain values."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

from jieba_newword import Array, Entries, Result, Run, Table, text_digest

from .entries import entries_with, entry_columns, kept_dictionary
from .evidence import STATISTICS, Columns, evidence, plain

COLUMNS = (
    "word", "score", "count", "tag", "unit", "kind", "known", "variant", "new", "importance", "document", "id",
    "period", "event", "trend", "baseline_count", "ratio", "new_to_period", "first_seen", "example",
    "example_date", "series",
)  # fmt: skip
DETAILS = ("series_labels", "series_sizes", "window_start", "period_spans", "window", "baseline")
BLOCK_WORDS = 10_000

Label = tuple[str, bool | None, str | None]
"""A word, whether it is accepted, and its tag."""


def report_data(result: Result) -> list[bytes]:
    """All that needs the text, as JSON in UTF-8: first the rows, then blocks of evidence for the distinct words.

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
        parts += (to_json(_records(block, result.entries, result)) for block in _blocks(table))
    every_word = [*result.words, *result.near_misses.get("word", ()), *(word for word, _, _ in labels)]
    if others := [word for word in dict.fromkeys(every_word) if word not in entered]:
        parts += map(to_json, _records_apart(others, result))
    return parts


def to_json(value: object) -> bytes:
    """JSON that can stand in a script element: no text in it can close the element or open a comment."""
    text = json.dumps(value, ensure_ascii=False, check_circular=False, allow_nan=False, separators=(",", ":"))
    return text.encode("utf-8", "replace").replace(b"<", rb"\u003c")


def _overview(result: Result, labels: list[Label]) -> dict[str, Any]:
    run = result.run
    return {
        "verb": result.verb,
        "scorer": result.details.get("scorer", run.settings.scorer),
        "source": _source(run),
        "corpus": text_digest(run.corpus),
        "labels": labels,
        "labels_digest": hashlib.sha256(ascii(labels).encode()).hexdigest(),
        "blocked": [word for word, _, _ in labels if _is_barred(word, run)],
        "kept": kept_dictionary(result),
        "rows": _shown(result.columns),
        "near_misses": _shown(result.near_misses),
    } | {name: result.details[name] for name in DETAILS if name in result.details}


def _labels(run: Run) -> list[Label]:
    """A word that the run may list is in the letter case of its row."""
    verdicts = run.lists.labels
    tags = run.lists.tags
    words = list(dict.fromkeys([*verdicts, *tags]))
    spellings = run.corpus.vocabulary.respell(words) if words else []
    return [
        (word if verdicts.get(word) is False else spelling, verdicts.get(word), tags.get(word))
        for word, spelling in zip(words, spellings, strict=True)
    ]


def _source(run: Run) -> str:
    """The input's name, if it is one file."""
    files = [path for path in run.read if path not in run.settings.files]
    return files[0].name if len(files) == 1 and not run.background else ""


def _shown(columns: Mapping[str, Array]) -> Columns:
    return {name: plain(columns[name]) for name in COLUMNS if name in columns}


def _entered(result: Result) -> dict[str, None]:
    """The distinct words for which the result's entries speak.

    A keyword or hot word that discovery did not confirm has none, and needs one in case the reviewer confirms it.
    """
    words = result.columns["word"]
    if "found" in result.columns and len(result):
        words = words[result.columns["found"] | ~result.columns["new"]]
    return dict.fromkeys(words)


def _is_barred(word: str, run: Run) -> bool:
    """Whether --block names a word, so that no label can bring it back."""
    return word in run.lists.blocked and run.lists.labels.get(word) is not False


def _records(block: Table, entries: Entries, result: Result) -> Columns:
    return evidence(block, entries) | entry_columns(block["word"].tolist(), entries, result.entries)


def _records_apart(others: list[str], result: Result) -> Iterator[Columns]:
    """With the entries that they have once they are accepted. `apart` tells the page that they are not the result's.

    A withheld find comes again if these words would shield it.
    """
    entries = entries_with(result, Table.of_words(result.run, others))
    shielded = [word for word in entries.shields if word in result.entries.withheld and word not in entries.rows]
    for block in _blocks(Table.of_words(result.run, list(dict.fromkeys([*others, *shielded])))):
        tags = {"tag": plain(block["tag"])} if "tag" in result.columns else {}
        yield _records(block, entries, result) | tags | {"apart": [1] * len(block)}


def _blocks(table: Table) -> Iterator[Table]:
    return (table.take(slice(first, first + BLOCK_WORDS)) for first in range(0, len(table), BLOCK_WORDS))
