"""The text itself: sources read into shards of lines, with repeated lines dropped."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import chain

import numpy as np

from ..arrays import Array, code_points
from ..kernels.fingerprints import line_prints
from ..plugin.descriptors import Cleaner
from ..reading.parts import divide
from ..reading.sources import Source
from ..runtime.scratch import Mapped, Stored
from ..runtime.workspace import Workspace

SHARD_CHARACTERS = 1_000_000
BATCH_BYTES = 4 << 20
"""Small files are read together, so that each does not make a shard."""
PARTITION_LINES = 1_000_000
LONGEST_LINE, PAUSE = 1_000_000, re.compile("[。！？；，]")
"""A longer line is broken at its punctuation, so that a whole corpus on one line is worked through in pieces too."""
UNDATED = date.max.toordinal() + 1
"""Later than any date, so that a repeated line keeps the copy that has one."""


@dataclass(frozen=True)
class Shard:
    content: Mapped
    """Code points rather than UTF-8, whose decoding would hold the GIL on every pass."""
    days: Stored[Array]
    size: int
    """Lines, the dropped ones too."""
    dropped: Array = field(default_factory=lambda: np.empty(0, np.int64))
    period: tuple[int, int] = (0, UNDATED)

    def load(self) -> tuple[Array, Array]:
        """The kept lines' code points, with a line end before and after each, and their dates as ordinals."""
        text, days = self.content.view(), self.days.load()
        kept = (self.period[0] <= days) & (days <= self.period[1])
        kept[self.dropped] = False
        if not kept.all():
            text = text[np.repeat(np.append(True, kept), np.diff(np.flatnonzero(text == ord("\n")), prepend=-1))]
        return text, days[kept]


@dataclass(frozen=True)
class Lines:
    shards: tuple[Shard, ...]

    @property
    def repeats(self) -> int:
        return sum(len(shard.dropped) for shard in self.shards)

    def between(self, first: date, last: date) -> "Lines":
        """The lines of these days, both included."""
        return Lines(tuple(replace(shard, period=(first.toordinal(), last.toordinal())) for shard in self.shards))


def read_lines(
    sources: Sequence[Source],
    cleaners: Sequence[Cleaner],
    workspace: Workspace,
    tally: Counter[str],
    keep_repeats: bool,
) -> Lines:
    """Read and clean the sources, in that order."""
    shards: list[Shard] = []
    local = any(source.path is None for source in sources)
    task = partial(_read, workspace, cleaners)
    for read, counted in workspace.map("reading", task, list(_batches(sources)), here=local):
        shards += read
        tally.update(counted)
    return Lines(tuple(shards if keep_repeats else _drop_repeats(shards, workspace)))


def _batches(sources: Sequence[Source]) -> Iterator[list[Source]]:
    batch, size = [], 0
    for source in chain.from_iterable(map(divide, sources)):
        batch.append(source)
        size += source.size
        if size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _read(workspace: Workspace, cleaners: Sequence[Cleaner], sources: list[Source]) -> tuple[list[Shard], Counter[str]]:
    tally: Counter[str] = Counter()
    shards, texts, days, size = [], [], [], 0
    for source in sources:
        for record in source.records(tally):
            workspace.check_open()
            for text in _whole_lines(_clean(record.text, cleaners, tally)):
                texts.append(text)
                days.append(record.day.toordinal() if record.day else UNDATED)
                size += len(text)
                if size >= SHARD_CHARACTERS // 2:
                    shards.append(_write_shard(texts, days, workspace))
                    texts, days, size = [], [], 0
    return ([*shards, _write_shard(texts, days, workspace)] if texts else shards), tally


def _clean(text: str, cleaners: Sequence[Cleaner], tally: Counter[str]) -> str:
    for cleaner in cleaners:
        text = cleaner.function(text, tally)
    return text


def _whole_lines(text: str) -> Iterator[str]:
    """Pieces of about a shard's size that end with a line end."""
    start = 0
    while start < len(text):
        stop = text.find("\n", start + SHARD_CHARACTERS) + 1 or len(text)
        if stop - start > SHARD_CHARACTERS + LONGEST_LINE and (end := PAUSE.search(text, start + LONGEST_LINE, stop)):
            stop = end.end()
        yield text[start:stop] if text[stop - 1] == "\n" else f"{text[start:stop]}\n"
        start = stop


def _write_shard(texts: list[str], days: list[int], workspace: Workspace) -> Shard:
    content = code_points("".join(["\n", *texts]))
    line_days = np.repeat(np.array(days, np.int32), [text.count("\n") for text in texts])
    return Shard(workspace.scratch.map(content), workspace.scratch.store(line_days), len(line_days))


def _drop_repeats(shards: list[Shard], workspace: Workspace) -> list[Shard]:
    """Equal lines have equal fingerprints, so each range of fingerprints is a task of its own."""
    stage = "dropping repeats"
    printed = list(workspace.map(stage, partial(_fingerprint, workspace), shards))
    firsts = np.cumsum([0, *(shard.size for shard in shards)])
    partitions = int(firsts[-1]) // PARTITION_LINES + 1
    found = workspace.map(
        stage, partial(_find_repeats, shards, printed, partitions), range(partitions if shards else 0)
    )
    repeats = np.sort(np.concatenate([np.empty(0, np.int64), *found]))
    by_shard = np.split(repeats, np.searchsorted(repeats, firsts[1:]))
    return [
        replace(shard, dropped=lines - first) for shard, lines, first in zip(shards, by_shard, firsts, strict=False)
    ]


def _fingerprint(workspace: Workspace, shard: Shard) -> Mapped:
    fingerprints = np.empty(shard.size, np.int64)
    line_prints(shard.content.view(), fingerprints)
    return workspace.scratch.map(fingerprints)


def _find_repeats(shards: list[Shard], printed: list[Mapped], partitions: int, partition: int) -> Array:
    """The numbers of the lines that repeat one with an earlier date, or else an earlier place."""
    columns, first = [], 0
    for shard, stored in zip(shards, printed, strict=True):
        fingerprints = stored.view()
        lines = np.flatnonzero((fingerprints % partitions == partition) & (fingerprints != 0))
        columns.append(np.stack([lines + first, shard.days.load()[lines], fingerprints[lines]]))
        first += shard.size
    lines, days, fingerprints = np.concatenate(columns, axis=1)
    ordered = np.sort(fingerprints)
    suspects = np.flatnonzero(np.isin(fingerprints, ordered[1:][ordered[1:] == ordered[:-1]]))
    order = suspects[np.lexsort((days[suspects], fingerprints[suspects]))]
    repeats: Array = lines[order[1:][fingerprints[order[1:]] == fingerprints[order[:-1]]]]
    return repeats
