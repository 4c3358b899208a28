"""Reads and cleans sources into shards."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import partial
from itertools import chain

import numpy as np

from ..arrays import code_points, objects
from ..plugin.descriptors import Cleaner
from ..reading.parts import divide
from ..reading.records import Division, Record
from ..reading.sources import Source
from ..runtime.workspace import Workspace
from .cleaning import SOFT_BREAK, clean
from .lines import DAY, NEWLINE, UNDATED, Lines, Shard
from .repeats import find_repeats

SHARD_CHARACTERS = 1_000_000
BATCH_BYTES = 4 << 20
"""Small files are read together, so that each does not make a shard."""
LONGEST_LINE = 1_000_000
"""A longer line is broken at its punctuation, so that a whole corpus on one line is worked through in pieces too."""
PAUSE = re.compile("[。！？；，]")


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
    documents = 0
    local = any(source.path is None for source in sources)
    task = partial(_read, workspace, cleaners, lines_apart)
    for read, counted in workspace.map("reading", task, list(_batches(sources)), here=local):
        tally.update(counted)
        for shard in read:
            shards.append(replace(shard, documents_before=documents))
            documents += shard.documents
    if not keep_repeats:
        repeats = find_repeats(shards, workspace)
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
    workspace: Workspace, cleaners: Sequence[Cleaner], lines_apart: bool, sources: list[Source]
) -> tuple[list[Shard], Counter[str]]:
    tally: Counter[str] = Counter()
    read = chain.from_iterable(source.records(tally) for source in sources)
    shards = []
    for records in _shard_records(_line_by_line(read) if lines_apart else read, workspace):
        shards.append(_write_shard(replace(records, texts=clean(records.texts, cleaners, tally)), workspace))
    return shards, tally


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


def _write_shard(records: _Records, workspace: Workspace) -> Shard:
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

    time_of = {moment: _time(moment) for moment in set(records.moments)}
    times = np.fromiter(map(time_of.__getitem__, records.moments), np.int64, len(texts))[owners]
    store = workspace.scratch.store
    return Shard(
        content=workspace.scratch.map(content),
        line_ends=store(ends),
        days=store((times // DAY).astype(np.int32)),
        minutes=store((times % DAY).astype(np.int16)),
        opens=store(opens),
        keys=store(keys),
        size=len(owners),
        documents=int(opens.sum()),
    )


def _time(moment: date | None) -> int:
    day = moment.toordinal() if moment else UNDATED
    return day * DAY + (moment.hour * 60 + moment.minute if isinstance(moment, datetime) else 0)
