"""What the page needs to write the dictionary that a run with its labels would."""

import re
from itertools import combinations
from typing import Any, TypedDict

import numpy as np

from jieba_newword import Entries, Result, Table, to_matrix

from .lexicon import RARE

LATIN = re.compile("[A-Za-z0-9]")
LONGEST_PIECE = 32
"""A typed word is no longer, so no longer word can split it."""


class Shield(TypedDict):
    """A longer entry that must be written with a word."""

    spelling: str
    frequency: int
    row: str
    """The word whose tag it has."""
    needs_no_label: bool
    """Whether a run writes it although it is undecided."""


def entries_with(result: Result, others: Table) -> Entries:
    """The entries that these words get in a run that lists them too."""
    listed = result.entries
    finds = [word for word in listed.counts if word not in listed.rows]
    counts = {word: listed.counts[word] for word in _bearing_on(others["word"].tolist(), finds)}
    counts |= zip(others["word"], others["count"].tolist(), strict=True)
    columns = {"word": np.array(list(counts), object), "count": np.array(list(counts.values()), np.int64)}
    return Result(result.verb, columns, result.run).entries


def entry_columns(words: list[str], entries: Entries, listed: Entries) -> dict[str, list[Any]]:
    """Each word's lines in `entries`. `listed` are the result's own, which need no label to be written."""
    spellings = _further_spellings(entries)
    shields: dict[str, dict[str, list[Shield]]] = {}
    for spelling, names in entries.shields.items():
        word = entries.rows.get(spelling, spelling)
        shields.setdefault(word, {})[spelling] = [_shield(name, spelling, entries, listed) for name in names]
    return {
        "frequency": [entries.frequencies.get(word) for word in words],
        "withheld": [entries.withheld.get(word) for word in words],
        "spellings": [spellings.get(word) for word in words],
        "shields": [shields.get(word) for word in words],
    }


def kept_dictionary(result: Result) -> dict[str, Any] | None:
    """The --update file: the words that the page must leave alone, and the frequent ones that it must beat.

    A report is shared as its text is, so it tells nothing of the file's other words.
    """
    file = result.run.lists.updated
    if not file:
        return None
    run, loaded = result.run, result.entries.dictionary
    short = [word for word in file.words if len(word) <= LONGEST_PIECE]
    counts = zip(short, run.corpus.count(short).tolist(), strict=True)
    words = sorted(word for word, count in counts if count or word in run.lists.labels)
    frequencies = loaded.frequencies[loaded.entries(to_matrix(words))].tolist() if words else []
    common = {word: frequency for word, frequency in zip(words, frequencies, strict=True) if frequency > RARE}
    return {"name": file.path.name, "words": words, "common": common}


def _bearing_on(words: list[str], finds: list[str]) -> list[str]:
    """The finds that these words must beat, and those that may shield either. The rest would only cost time."""
    parts = {part for word in words for part in _parts(word)}
    held = [find for find in finds if find.lower() in parts]
    exposed = {word.lower() for word in [*words, *held] if LATIN.search(word)}
    shielding = [find for find in finds if LATIN.search(find) and not exposed.isdisjoint(_parts(find))]
    return [*held, *shielding]


def _parts(word: str) -> list[str]:
    """Every substring, in lower case."""
    lower = word.lower()
    return [lower[start:stop] for start, stop in combinations(range(len(lower) + 1), 2)]


def _further_spellings(entries: Entries) -> dict[str, list[tuple[str, int]]]:
    """The entries that come with a word's own, such as c位 with C位, and their frequencies."""
    spellings: dict[str, list[tuple[str, int]]] = {}
    for spelling, word in entries.rows.items():
        if spelling in entries.frequencies and spelling in entries.counts:
            spellings.setdefault(word, []).append((spelling, entries.frequencies[spelling]))
    return spellings


def _shield(name: str, shielded: str, entries: Entries, listed: Entries) -> Shield:
    if name in listed.frequencies:
        row = listed.rows.get(name, name)
        return Shield(spelling=name, frequency=listed.frequencies[name], row=row, needs_no_label=True)
    if name in entries.editions and name.startswith(shielded):  # the page raises the frequency if it must
        row = entries.rows.get(shielded, shielded)
        return Shield(spelling=name, frequency=1, row=row, needs_no_label=True)
    row = entries.rows.get(name, name)
    return Shield(spelling=name, frequency=entries.frequencies[name], row=row, needs_no_label=False)
