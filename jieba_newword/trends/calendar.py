"""When there is text."""

from functools import cached_property

import numpy as np

from ..arrays import Array
from ..corpus.lines import DAY, UNDATED, Lines
from .times import day_label

LONG_GAP = 365 * DAY
FEW_STRAYS, STRAY_SHARE = 20, 0.02


class Calendar:
    """The times at which a run's lines were written, the empty ones apart."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._shard_times = []
        every_time = []
        for shard in lines.shards:
            table = shard.table.load()
            empty = np.diff(table.ends) == 1
            times = np.where(empty, UNDATED * DAY, table.times)
            self._shard_times.append(_dated([np.delete(times, shard.dropped)]))
            every_time.append(_dated([times]))
        self.times = _dated(self._shard_times)
        """Distinct, and in order."""
        self.times_with_reposts = _dated(every_time)

    def between(self, start: int, stop: int) -> Lines:
        """The lines from `start` up to `stop`, without the shards that have none."""
        shards = zip(self._lines.shards, self._shard_times, strict=True)
        return Lines(tuple(shard for shard, times in shards if any_between(times, start, stop))).during(start, stop - 1)

    def odd_gap(self, start: int, stop: int) -> list[str] | None:
        """The days on each side of a gap that is likely to come of a wrong date.

        It lasts a year; or it could hold this window, and only a few stray texts after it have drawn the window there.
        """
        gaps = np.diff(self.times)
        odd = gaps >= max(gaps.max(initial=0), LONG_GAP)
        for last in range(max(len(gaps) - FEW_STRAYS, 0), len(gaps)):
            after = int(self.times[last + 1])
            if gaps[last] > max(stop - start, DAY) and after < stop:
                following = np.count_nonzero(self._text_times >= after)
                odd[last] |= following <= np.clip(STRAY_SHARE * len(self._text_times), 1, FEW_STRAYS)
        return list(map(day_label, self.times[odd.argmax() :][:2].tolist())) if odd.any() else None

    @cached_property
    def _text_times(self) -> Array:
        """One for each dated document."""
        tables = (shard.table.load() for shard in self._lines.shards)
        return np.concatenate([table.times[table.opens & (table.days != UNDATED)] for table in tables])


def _dated(parts: list[Array]) -> Array:
    times = np.unique(np.concatenate([np.empty(0, np.int64), *parts]))
    dated: Array = times[times < UNDATED * DAY]
    return dated


def any_between(times: Array, start: int, stop: int) -> bool:
    return bool(times.searchsorted(start) < times.searchsorted(stop))
