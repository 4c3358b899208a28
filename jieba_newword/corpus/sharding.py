"""Reads and cleans sources into shards."""

import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import chain

import numpy as np

from ..arrays import NEWLINE, Array, code_points, objects
from ..plugin.descriptors import Cleaner
from ..reading.parts import divide
from ..reading.records import Division, Record
from ..reading.sources import Source
from ..runtime.workspace import Workspace
from .cleaning import SOFT_BREAK, clean
from .lines import DAY, UNDATED, Content, Lines, LineTable, Shard, minutes_of
from .repeats import Sketch, find_repeats, sketch

SHARD_CHARACTERS = 1_000_000
BATCH_BYTES = 4 << 20
"""Small files are read together, so that each does not make a shard."""
LONGEST_LINE = 1_000_000
"""A longer line is broken at its punctuation, so that a whole corpus on one line is worked through in pieces too."""
PAUSE = re.compile("[。！？；，]")
MANY_FILES = 500
_opening_files = threading.Lock()
"""Batches of tiny files take turns. Two threads would pass the GIL at every system call, and be slower than one."""


@dataclass(frozen=True)
class _Records:
    """In columns, since holding many thousand tuples would keep the garbage collector busy."""

    texts: list[str] = field(default_factory=list)
    moments: list[date | None] = field(default_factory=list)
    divisions: list[Division] = field(default_factory=list)
    keys: list[str | None] = field(default_factory=list)


def read_lines(
    sources: Sequence[Source],
    cleaners: Sequence[Cleaner],
    workspace: Workspace,
    tally: Counter[str],
    keep_repeats: bool,
    lines_apart: bool = False,
) -> Lines:
    """Read and clean the sources, in that order. With `lines_apart`, no cleaner joins lines that are documents."""
    shards: list[Shard] = []
    sketches: list[Sketch] = []
    documents = 0
    local = any(source.path is None for source in sources)
    task = partial(_read, workspace, cleaners, lines_apart, keep_repeats)
    for read, sketched, counted in workspace.map("reading", task, list(_batches(sources)), here=local):
        tally.update(counted)
        sketches += sketched
        for shard in read:
            shards.append(replace(shard, documents_before=documents))
            documents += shard.documents
    if not keep_repeats:
        repeats = find_repeats(sketches, workspace)
        shards = [replace(shard, dropped=lines) for shard, lines in zip(shards, repeats, strict=True)]
    return Lines(tuple(shards))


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


def _read(
    workspace: Workspace, cleaners: Sequence[Cleaner], lines_apart: bool, keep_repeats: bool, sources: list[Source]
) -> tuple[list[Shard], list[Sketch], Counter[str]]:
    """Sketching needs no GIL, and so gives a core work while another thread decodes and cleans."""
    tally: Counter[str] = Counter()
    read = chain.from_iterable(source.records(tally) for source in sources)
    scratch = workspace.scratch
    shards, sketches = [], []
    with _opening_files if len(sources) > MANY_FILES else nullcontext():
        for records in _shard_records(_line_by_line(read) if lines_apart else read, workspace):
            content, table, keys = _lay_out(replace(records, texts=clean(records.texts, cleaners, tally)))
            stored = Content.of(content, scratch), scratch.store(table), scratch.store(keys) if keys else None
            shards.append(Shard(*stored, documents=int(table.opens.sum())))
            if not keep_repeats:
                sketches.append(sketch(content, table.times, table.days != UNDATED, np.cumsum(table.opens), scratch))
    return shards, sketches, tally


def _line_by_line(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        if record.division is Division.LINES:
            yield from (record._replace(text=line) for line in record.text.removesuffix("\n").split("\n"))
        else:
            yield record


def _shard_records(read: Iterable[Record], workspace: Workspace) -> Iterator[_Records]:
    """The records, about a shard's worth at a time."""
    records = _Records()
    size = 0
    for record in read:
        workspace.check_open()
        for text, moment, division, key in _parts(record) if len(record.text) > SHARD_CHARACTERS else (record,):
            records.texts.append(text)
            records.moments.append(moment)
            records.divisions.append(division)
            records.keys.append(key)
            size += len(text) + 1
            if size >= SHARD_CHARACTERS // 2:
                yield records
                records = _Records()
                size = 0
    if size:
        yield records


def _parts(record: Record) -> Iterator[Record]:
    """A long record as several of about a shard's size."""
    text = record.text
    start = 0
    while start < len(text):
        within_line = start > 0 and text[start - 1] != "\n"
        stop = text.find("\n", start if within_line else start + SHARD_CHARACTERS) + 1 or len(text)
        if stop - start > SHARD_CHARACTERS + LONGEST_LINE and (end := PAUSE.search(text, start + LONGEST_LINE, stop)):
            stop = end.end()
        continues = within_line or (start > 0 and record.division is not Division.LINES)
        yield record._replace(text=text[start:stop], division=Division.CONTINUED if continues else record.division)
        start = stop


def _lay_out(records: _Records) -> tuple[Array, LineTable, list[str | None]]:
    """The records' code points, their lines, and the keys of their documents."""
    texts = records.texts
    content = code_points("".join(["\n", *texts]))
    ends = np.flatnonzero((content == NEWLINE) | (content == ord(SOFT_BREAK)))
    after_line_end = content[ends[:-1]] == NEWLINE
    content[ends] = NEWLINE
    record_ends = np.fromiter(map(len, texts), np.int64, len(texts)).cumsum()
    owners = np.searchsorted(record_ends, ends[1:])  # each line's record

    divisions = objects(records.divisions)
    opens = (divisions == Division.LINES)[owners] & after_line_end
    opens |= (divisions == Division.WHOLE)[owners] & (np.diff(owners, prepend=-1) > 0)
    keyed = records.keys.count(None) < len(texts)
    keys = objects(records.keys)[owners[opens]].tolist() if keyed else []

    time_of = {moment: minutes_of(moment) if moment else UNDATED * DAY for moment in set(records.moments)}
    days, minutes = np.divmod(np.fromiter(map(time_of.__getitem__, records.moments), np.int64, len(texts)), DAY)
    return content, LineTable(ends, days.astype(np.int32)[owners], minutes.astype(np.int16)[owners], opens), keys
