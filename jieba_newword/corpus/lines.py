"""The text itself: shards of lines, each line with its time and its document."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from ..runtime.scratch import Mapped, Scratch, Stored
from .repeats import LONGEST_TYPED
from .strings import in_clause

UNDATED = date.max.toordinal() + 1
"""Later than any date, so that a repeated line keeps the copy that has one."""
HOUR = 60
DAY = 24 * HOUR
"""A line's time is in minutes: its date's ordinal times DAY, plus the minutes since midnight."""


def minutes_of(moment: date) -> int:
    since_midnight = moment.hour * HOUR + moment.minute if isinstance(moment, datetime) else 0
    return moment.toordinal() * DAY + since_midnight


class Passage(NamedTuple):
    """A shard's kept lines."""

    text: Array
    """Their code points, with a line end before and after each."""
    times: Array
    documents: Array
    """The number of each line's document, counted from 0 over all the sources."""


class LineTable(NamedTuple):
    """What a shard knows of each line."""

    ends: Array
    """The place of every line end. The first stands before the first line."""
    days: Array
    minutes: Array
    """Since midnight."""
    opens: Array
    """Whether each line starts a document."""

    @property
    def times(self) -> Array:
        times: Array = self.days.astype(np.int64) * DAY + self.minutes
        return times


@dataclass(frozen=True)
class Content:
    """Code points, at 16 bits each. Decoding UTF-8 would hold the GIL on every pass, and take more room."""

    narrow: Mapped
    wide: Stored[tuple[Array, Array]]
    """The places of the few that need more bits, and their values."""

    @classmethod
    def of(cls, text: Array, scratch: Scratch) -> "Content":
        places = np.flatnonzero(text > np.iinfo(np.uint16).max)
        return cls(scratch.map(text.astype(np.uint16)), scratch.store((places, text[places])))

    def load(self) -> Array:
        text = self.narrow.view().astype(np.uint32)
        places, values = self.wide.load()
        text[places] = values
        return text


@dataclass(frozen=True)
class Shard:
    """Some whole lines. A long document may go on in the next shard."""

    content: Content
    table: Stored[LineTable]
    keys: Stored[list[str | None]] | None
    """The key of each document that starts here, if any has one."""
    documents: int
    """How many start here."""
    documents_before: int = 0
    dropped: Array = field(default_factory=lambda: np.empty(0, np.int64))
    period: tuple[int, int] = (0, UNDATED * DAY)
    """The first and the last time of the lines to keep."""

    def document_numbers(self) -> Array:
        numbers: Array = np.cumsum(self.table.load().opens) + (self.documents_before - 1)
        return numbers

    def with_hashtags(self) -> "Shard":
        """The shard in which a line that is one hashtag counts every time, unless its document is a repost."""
        text = self.content.load()
        ends = self.table.load().ends
        tags = (text[ends[self.dropped] + 1] == ord("#")) & (text[ends[self.dropped + 1] - 1] == ord("#"))
        documents = self.document_numbers()
        worded = np.flatnonzero(np.add.reduceat(in_clause(text), ends[:-1], dtype=np.int64) > LONGEST_TYPED)
        reposts = documents[np.intersect1d(self.dropped[~tags], worded)]
        return replace(self, dropped=self.dropped[~tags | np.isin(documents[self.dropped], reposts)])

    def passage(self) -> Passage:
        """The kept lines."""
        table = self.table.load()
        kept = self._kept(table)
        return Passage(self._text(table, kept), table.times[kept], self.document_numbers()[kept])

    def text(self) -> Array:
        """The kept lines' code points, with a line end before and after each."""
        table = self.table.load()
        return self._text(table, self._kept(table))

    def locate(self, places: Array) -> tuple[Array, Array]:
        """For places in `content`: whether each one's line is kept, and its date. This spares a search a copy."""
        table = self.table.load()
        lines = np.searchsorted(table.ends, places) - 1
        return self._kept(table)[lines], table.days[lines]

    def _kept(self, table: LineTable) -> Array:
        times = table.times
        kept: Array = (self.period[0] <= times) & (times <= self.period[1])
        kept[self.dropped] = False
        return kept

    def _text(self, table: LineTable, kept: Array) -> Array:
        text = self.content.load()
        if kept.all():
            return text
        edges = (table.ends[np.flatnonzero(np.diff(kept, prepend=False, append=False))] + 1).tolist()
        stretches = map(text.data.__getitem__, map(slice, [0, *edges[::2]], [1, *edges[1::2]]))
        return np.frombuffer(bytearray().join(stretches), np.uint32)  # np.concatenate is slow over many pieces


@dataclass(frozen=True)
class Lines:
    """All the text of a run."""

    shards: tuple[Shard, ...]

    @property
    def repeats(self) -> int:
        return sum(len(shard.dropped) for shard in self.shards)

    @property
    def documents(self) -> int:
        """How many were read, the empty ones too."""
        return sum(shard.documents for shard in self.shards)

    def document_keys(self) -> dict[int, str]:
        """By number, for the documents that have one."""
        numbered = (enumerate(shard.keys.load(), shard.documents_before) for shard in self.shards if shard.keys)
        return {number: key for number, key in chain.from_iterable(numbered) if key is not None}

    def with_hashtags(self) -> "Lines":
        """For counting mentions. Otherwise a hashtag counts once, so that repeating it makes no word."""
        return Lines(tuple(shard.with_hashtags() if len(shard.dropped) else shard for shard in self.shards))

    def with_repeats(self) -> "Lines":
        """A document has keywords even if it repeats another."""
        return Lines(tuple(replace(shard, dropped=shard.dropped[:0]) for shard in self.shards))

    def during(self, first: int, last: int) -> "Lines":
        """The lines of these times, both included."""
        return Lines(tuple(replace(shard, period=(first, last)) for shard in self.shards))
