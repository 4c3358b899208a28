"""The checks of a user dictionary against a text: what its entries do there, and which never occur."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ..arrays import Array, to_text
from ..corpus.lines import Lines, Shard
from ..corpus.strings import breaks_latin_token
from ..errors import NewwordError
from ..kernels.match import count_strings, new_work
from ..lexicon.dictionary import Dictionary
from ..lexicon.spans import Spans
from ..runtime.scratch import Stored
from ..runtime.workspace import Workspace
from .checks import Subject
from .editions import models_of
from .findings import DROP, Finding
from .loading import MODEST
from .syntax import is_pure_latin

RADIUS = 5
"""The characters shown on each side of an entry that does harm."""
FEWEST_BREAKS = 5


@dataclass
class _Harm:
    """How often each entry does one kind of harm, and the first passage in which it does."""

    counts: Counter[int] = field(default_factory=Counter)
    examples: dict[int, str] = field(default_factory=dict)

    def add(self, later: "_Harm") -> None:
        self.counts.update(later.counts)
        self.examples = later.examples | self.examples


@dataclass(frozen=True)
class _Probe:
    """What a task needs. An entry has the same number in both dictionaries."""

    dictionary: Dictionary
    modest: Dictionary | None
    """The same with the file's large frequencies lowered, if it has any."""
    listed: Array
    """Whether each entry is the file's."""
    known: Array
    """Whether each entry is a word of jieba's own."""
    longest: int


def check_usage(subject: Subject, lines: Lines, workspace: Workspace, drop_unused: bool) -> Iterator[Finding]:
    loaded = subject.loaded
    modest = _modest_frequencies(subject)
    probe = _probe(subject, modest)
    occurs = np.zeros(len(probe.listed), bool)
    uses = np.zeros(len(probe.listed), np.int64)
    latin, known = _Harm(), _Harm()
    task = partial(_try_out, workspace.scratch.share(probe))
    for occurring, used, more_latin, more_known in workspace.map("cutting", task, lines.shards):
        occurs[occurring] = True
        uses += np.bincount(used, minlength=len(uses))
        latin.add(more_latin)
        known.add(more_known)

    for entry, count in known.counts.items():
        row = int(loaded.last_rows[entry])
        line = subject.file.entry(row)
        message = f"{line.word} takes characters from known words, in {count:,} of its {uses[entry]:,} uses"
        mended = line._replace(frequency=modest[row])
        yield subject.finding(row, "breaks-known", f"{message}: {known.examples[entry]}", mended)

    for entry, count in latin.counts.items():
        row = int(loaded.last_rows[entry])
        word = subject.file.fields.words[row]
        message = f"{word} breaks Latin words, in {count:,} of its {uses[entry]:,} uses: {latin.examples[entry]}"
        # Without an edition, its model would break the same words and more.
        is_wanted = models_of(word, subject.file.words) or subject.decisions.accepts(word)
        harmful = _does_more_harm(count, uses[entry]) and not is_wanted
        yield subject.finding(row, "breaks-latin", message, DROP if is_pure_latin(word) or harmful else None)

    if drop_unused and len(subject.in_force) and not occurs.any():
        raise NewwordError(f"--drop-unused would empty {subject.file.path}: is this the right text?")
    for row in subject.in_force[~occurs[loaded.entries[subject.in_force]]].tolist():
        word = subject.file.fields.words[row]
        dropped = drop_unused and not subject.decisions.accepts(word)
        yield subject.finding(row, "unused", f"{word} is not in the cleaned text", DROP if dropped else None)


def _does_more_harm(breaks: int, uses: int) -> bool:
    """A word that is sometimes right deserves more evidence than a short text gives."""
    return breaks == uses or breaks >= max(uses / 2, FEWEST_BREAKS)


def _modest_frequencies(subject: Subject) -> dict[int, int]:
    """A lower frequency for each row whose own is both large and more than it needs."""
    rows = subject.in_force[subject.frequencies(subject.in_force) > MODEST]
    modest = np.maximum(subject.least_frequencies(rows), MODEST)
    excessive = subject.frequencies(rows) > 2 * modest
    return dict(zip(rows[excessive].tolist(), modest[excessive].tolist(), strict=True))


def _probe(subject: Subject, modest: dict[int, int]) -> _Probe:
    loaded = subject.loaded
    dictionary = loaded.dictionary
    listed = np.zeros(len(dictionary.frequencies), bool)
    listed[loaded.entries[subject.in_force]] = True
    known = np.zeros(len(listed), bool)
    known[np.flatnonzero(loaded.lexicon.stock.frequencies)] = True
    lowered = dictionary.reweighed(loaded.entries[list(modest)], np.array(list(modest.values()))) if modest else None
    return _Probe(dictionary, lowered, listed, known, int(loaded.words.lengths[subject.in_force].max(initial=1)))


def _try_out(stored: Stored[_Probe], shard: Shard) -> tuple[Array, Array, _Harm, _Harm]:
    """The file's entries that occur, the entry of each token that is the file's, and the two kinds of harm."""
    probe = stored.load()
    text = shard.text()
    occurrences = np.zeros(len(probe.listed), np.int64)
    count_strings(text, *probe.dictionary.trie.arrays(), new_work(probe.longest), occurrences)

    tokens = Spans.of_tokens(text, probe.dictionary)
    entries = tokens.entries(probe.dictionary)
    tokens, entries = tokens.take(probe.listed[entries]), entries[probe.listed[entries]]
    in_latin = breaks_latin_token(text, tokens.starts, tokens.stops)
    in_known = _cuts_known_word(probe, tokens, entries)
    latin = _harm(probe, tokens.take(in_latin), entries[in_latin])
    known = _harm(probe, tokens.take(in_known), entries[in_known])
    return np.flatnonzero(probe.listed & (occurrences > 0)), entries, latin, known


def _cuts_known_word(probe: _Probe, tokens: Spans, entries: Array) -> Array:
    """Whether each token has an edge within a known word that it would leave alone at a modest frequency.

    That an entry crosses one of jieba's tokens proves nothing by itself: 小红/书上 is wrong, and 小红书/上 is right.
    """
    if probe.modest is None:
        return np.zeros(len(entries), bool)
    spared = Spans.of_tokens(tokens.text, probe.modest)
    spared = spared.take(probe.known[spared.entries(probe.modest)])
    changes = np.zeros(len(tokens.text) + 1, np.int8)
    changes[spared.starts + 1] += 1
    changes[spared.stops] -= 1
    within = np.cumsum(changes) > 0
    lowered = probe.modest.frequencies[entries] < probe.dictionary.frequencies[entries]
    cuts: Array = lowered & (within[tokens.starts] | within[tokens.stops])
    return cuts


def _harm(probe: _Probe, tokens: Spans, entries: Array) -> _Harm:
    distinct, firsts = np.unique(entries, return_index=True)
    examples = {
        entry: _passage(probe.dictionary, tokens.text, tokens.starts[first], tokens.stops[first])
        for entry, first in zip(distinct.tolist(), firsts.tolist(), strict=True)
    }
    return _Harm(Counter(entries.tolist()), examples)


def _passage(dictionary: Dictionary, text: Array, start: int, stop: int) -> str:
    """The token between its neighbours, as they are cut."""
    before = to_text(text[max(start - RADIUS, 0) : start]).rpartition("\n")[2]
    after = to_text(text[stop : stop + RADIUS]).partition("\n")[0]
    pieces = [*dictionary.tokens(before)[-1:], to_text(text[start:stop]), *dictionary.tokens(after)[:1]]
    return "/".join(pieces)
