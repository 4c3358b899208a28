"""The checks of a user dictionary that need no text. Each sees the file as jieba would load it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Array, to_words
from ..kernels.fingerprints import MISSING
from ..lexicon.lexicon import Lexicon
from ..lexicon.spans import Spans
from .editions import models_of
from .file import UserDictionary
from .findings import DROP, Finding
from .loading import MODEST, Loaded, least_winning, load
from .syntax import DEFAULT_TAG, TEXT_BREAK, Entry, is_pure_latin, usable_tag
from .user_lists import UserLists

VAGUE_TAGS = ("n", "nz", "x")
"""What programs and people write on every line, for want of knowing better."""


@dataclass(frozen=True)
class Subject:
    """A file under audit, and what it is judged by."""

    file: UserDictionary
    lexicon: Lexicon
    decisions: UserLists

    @cached_property
    def loaded(self) -> Loaded:
        return load(self.file, self.lexicon)

    @cached_property
    def in_force(self) -> Array:
        """The rows that can change a cut: each word's last line, if jieba can match it."""
        loaded, words = self.loaded, self.file.fields.words
        in_force = (loaded.last_rows[loaded.entries] == np.arange(len(words))) & (loaded.stated != 0)
        in_force[[row for row in self.file.mixed_rows if TEXT_BREAK.search(words[row])]] = False
        in_force[[row for row, found in self.file.misreadings.items() if found.meant is not None]] = False
        return np.flatnonzero(in_force)

    def stock_entries(self, rows: Array) -> Array:
        """The entry of each row's word in jieba's own dictionary, whose numbers loading a file does not change."""
        entries = self.loaded.entries[rows]
        return np.where(entries < len(self.lexicon.stock.frequencies) - 1, entries, MISSING)

    def least_frequencies(self, rows: Array) -> Array:
        """The least frequency that keeps each row's word whole, and takes nothing from what jieba gave it."""
        winning = least_winning(self.loaded.dictionary, self.loaded.words.take(rows).matrix())
        least: Array = np.maximum(winning, self.lexicon.stock.frequencies[self.stock_entries(rows)])
        return least

    def frequencies(self, rows: Array) -> Array:
        frequencies: Array = self.loaded.dictionary.frequencies[self.loaded.entries[rows]]
        return frequencies

    def finding(self, row: int, kind: str, message: str, mend: Entry | str | None) -> Finding:
        return Finding(int(row) + 1, kind, self.file.fields.words[row], message, None if mend is None else str(mend))


def check_file(subject: Subject) -> Iterator[Finding]:
    """Where a line has several findings, the first one's mend comes first."""
    for check in (_misread, _dead, _duplicates, _unwanted, _labelled_tags, _lost_tags, _split, _breaking_known):
        yield from check(subject)


def check_default_tags(subject: Subject, guess: Callable[[list[str]], Mapping[str, str]]) -> Iterator[Finding]:
    """Better tags for the entries that have the default one, unless jieba or the labels have a say."""
    words, _, tags = subject.file.fields
    rows = subject.in_force
    new = subject.lexicon.stock.frequencies[subject.stock_entries(rows)] == 0
    plain = [row for row in rows[new].tolist() if tags[row] == DEFAULT_TAG and not subject.decisions.tag_of(words[row])]
    guessed = guess([words[row] for row in plain])
    for row in plain:
        if (tag := usable_tag(guessed[words[row]])) != DEFAULT_TAG:
            mended = subject.file.entry(row)._replace(tag=tag)
            yield subject.finding(row, "tag", f"the tagger reads {words[row]} as {tag}", mended)


def _misread(subject: Subject) -> Iterator[Finding]:
    for row, (message, meant) in subject.file.misreadings.items():
        yield subject.finding(row, "misread", message, None if meant is None else "\n".join(map(str, meant)))


def _dead(subject: Subject) -> Iterator[Finding]:
    file = subject.file
    for row in file.mixed_rows:
        word = file.fields.words[row]
        if row not in file.misreadings and (character := TEXT_BREAK.search(word)):
            message = f"{word} can never match, because jieba breaks the text at {character[0]!r}"
            yield subject.finding(row, "dead", message, DROP)


def _duplicates(subject: Subject) -> Iterator[Finding]:
    file, entries = subject.file, subject.loaded.entries
    repeated = (np.bincount(entries + 1)[entries + 1] > 1) & (entries != MISSING)
    rows_of: dict[str, list[int]] = defaultdict(list)
    for row in np.flatnonzero(repeated).tolist():
        if row not in file.misreadings or file.misreadings[row].meant is None:
            rows_of[file.fields.words[row]].append(row)
    for word, rows in rows_of.items():
        *earlier, last = rows
        for row in earlier:
            yield subject.finding(
                row, "duplicate", f"{word} is listed again on line {file.origins[last]}, which wins", DROP
            )
        merged = _merged([file.entry(row) for row in rows])
        if merged != file.entry(last):
            yield subject.finding(last, "duplicate", f"an earlier line says more about {word}", merged)


def _merged(entries: list[Entry]) -> Entry:
    """The last frequency, and the last tag that says something."""
    frequencies = [entry.frequency for entry in entries if entry.frequency is not None]
    tags = [entry.tag for entry in entries if entry.tag]
    tags = [tag for tag in tags if tag not in VAGUE_TAGS] or tags
    return Entry(entries[0].word, frequencies[-1] if frequencies else None, tags[-1] if tags else "")


def _rows_of(subject: Subject, in_lower_case: Collection[str]) -> Iterator[tuple[int, Entry]]:
    """The rows of these words, in any letter case."""
    if in_lower_case:
        listed = map(str.lower, subject.file.fields.words)
        yield from ((row, subject.file.entry(row)) for row, word in enumerate(listed) if word in in_lower_case)


def _unwanted(subject: Subject) -> Iterator[Finding]:
    """A label holds for every letter case, since a list shows only one. But a stop word `it` must not cost `IT`."""
    decisions = subject.decisions
    rejected = {word.lower() for word, accepted in decisions.labels.items() if not accepted}
    for row, entry in _rows_of(subject, decisions.blocked_in_lower_case):
        is_rejected = entry.word.lower() in rejected and not decisions.accepts(entry.word)
        if (is_rejected or entry.word in decisions.blocked) and entry.frequency != 0:  # 0 tells jieba to split a word
            kind = "rejected" if is_rejected else "blocked"
            yield subject.finding(row, kind, f"{entry.word} is {kind}", DROP)
            yield from _exposed(subject, entry.word)


def _exposed(subject: Subject, dropped: str) -> Iterator[Finding]:
    """Without its edition 小米11Pro, the entry 小米11 cuts into that name's Latin run."""
    words = subject.file.fields.words
    for model in models_of(dropped, subject.file.words):
        joint = dropped[len(model) - 1 : len(model) + 1]
        if is_pure_latin(joint) and model.lower() not in subject.decisions.blocked_in_lower_case:
            message = f"without {dropped}, {model} cuts it as {model}/{dropped[len(model) :]}"
            rows = (row for row in subject.file.mixed_rows if words[row] == model and row in subject.in_force)
            yield from (subject.finding(row, "breaks-latin", message, None) for row in rows)


def _labelled_tags(subject: Subject) -> Iterator[Finding]:
    for row, entry in _rows_of(subject, set(map(str.lower, subject.decisions.tags))):
        chosen = subject.decisions.tag_of(entry.word)
        if chosen and (tag := usable_tag(chosen)) != entry.tag:
            yield subject.finding(row, "tag", f"the labels tag {entry.word} as {tag}", entry._replace(tag=tag))


def _lost_tags(subject: Subject) -> Iterator[Finding]:
    stock, rows = subject.lexicon.stock, subject.in_force
    entries = subject.stock_entries(rows)
    known = stock.frequencies[entries] > 0
    for row, tag_number in zip(rows[known].tolist(), stock.tags[entries[known]].tolist(), strict=True):
        better = stock.tag_names[tag_number]
        if subject.file.fields.tags[row] in VAGUE_TAGS and better not in VAGUE_TAGS:
            entry = subject.file.entry(row)
            if not subject.decisions.tag_of(entry.word):
                message = f"{entry.tag} overwrites jieba's tag for {entry.word}, which is {better}"
                yield subject.finding(row, "tag", message, entry._replace(tag=usable_tag(better)))


def _split(subject: Subject) -> Iterator[Finding]:
    loaded = subject.loaded
    for row in np.flatnonzero(loaded.stated == 0).tolist():
        message = f"frequency 0 makes jieba split {subject.file.fields.words[row]} everywhere"
        yield subject.finding(row, "split", message, None)

    rows = subject.in_force
    rows = rows[loaded.split_rows[rows]]
    sizes = loaded.dictionary.split(loaded.words.take(rows).matrix()).sizes
    for row, needed, pieces in zip(rows.tolist(), subject.least_frequencies(rows).tolist(), sizes, strict=True):
        entry = subject.file.entry(row)
        message = f"{entry.word} is still cut as {_cut(entry.word, pieces)} at its frequency"
        yield subject.finding(row, "split", message, entry._replace(frequency=needed))


def _breaking_known(subject: Subject) -> Iterator[Finding]:
    """Where even the least frequency breaks a known word, only the user can say which of the two matters more."""
    victims = _victims(subject)
    rows = np.array(sorted(victims), np.int64)
    least = subject.least_frequencies(rows)
    present = subject.frequencies(rows)
    modest = np.maximum(least, MODEST)
    lower = np.where(present > modest, modest, least)  # if a modest one still does harm, the next round finds that
    for row, frequency, can_lower in zip(rows.tolist(), lower.tolist(), (lower < present).tolist(), strict=True):
        entry = subject.file.entry(row)
        mended = entry._replace(frequency=frequency) if can_lower else None
        yield subject.finding(row, "breaks-known", f"{entry.word} breaks a known word: {victims[row]}", mended)


def _victims(subject: Subject) -> dict[int, str]:
    """For each row whose entry splits one of jieba's words that was whole, the cut of one such word."""
    loaded, stock = subject.loaded, subject.lexicon.stock
    words = to_words(loaded.split_known.matrix())
    broken = Spans.of_words(words.tolist())
    unlisted = loaded.last_rows[broken.entries(loaded.dictionary)] == MISSING  # the others are `split`
    rows = np.flatnonzero(unlisted & ~broken.are_split(stock))
    split = loaded.dictionary.split(broken.take(rows).matrix())

    in_force = subject.in_force
    raised = in_force[subject.frequencies(in_force) > stock.frequencies[subject.stock_entries(in_force)]]
    blamed = loaded.last_rows[split.entries]
    victims = {}
    for victim, piece in zip(*np.nonzero(np.isin(blamed, raised)), strict=True):
        victims[int(blamed[victim, piece])] = _cut(words[rows[victim]], split.sizes[victim])
    return victims


def _cut(word: str, sizes: Array) -> str:
    pieces = []
    for size in filter(None, sizes.tolist()):
        pieces.append(word[:size])
        word = word[size:]
    return "/".join(pieces)
