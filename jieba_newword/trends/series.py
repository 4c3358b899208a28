"""Each listed word's count over time. Its length follows the data, and not the calendar."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Array, Columns, objects
from ..lexicon.folding import fold_words
from ..pipeline.run import Run
from .calendar import Calendar
from .mentions import count_mentions
from .periods import Schedule

LONGEST_GAP = 31
"""In points. A longer run without any text is left out."""
MOST_POINTS = 1500


@dataclass(frozen=True)
class Series:
    columns: Columns
    """`first_seen` and `series`."""
    details: dict[str, Any]


def series_of(run: Run, calendar: Calendar, schedule: Schedule, words: Array, blocked: frozenset[str]) -> Series:
    """From the start of the baseline, or of the data if there are several periods, to the end of the last window."""
    latest = schedule.periods[-1]
    starts = _point_starts(calendar.times, schedule)
    edges = np.append(starts, latest.stop)
    distinct, rows = np.unique(fold_words(run.lexicon, words), return_inverse=True)
    mentions = count_mentions(run, calendar.between(0, latest.stop), distinct, blocked, edges)
    counts = [np.diff(mentions.before(np.array(word), edges)[:, 0]).tolist() for word in range(len(distinct))]
    first_seen = [schedule.label(time) if schedule.dated else "" for time in mentions.first_times.tolist()]

    def point(time: int) -> int:
        return max(int(starts.searchsorted(time, "right")) - 1, 0)

    details: dict[str, Any] = {
        "series_labels": list(map(schedule.label, starts.tolist())) if schedule.dated else ["before", "now"],
        "series_sizes": np.diff(mentions.sizes[: len(edges)]).tolist(),
        "window_start": point(latest.start),
    }
    if schedule.walking:
        details["period_spans"] = {
            schedule.span(period.start, period.stop, "/"): [point(period.start), point(period.stop - 1)]
            for period in schedule.periods
        }
    return Series({"first_seen": objects(first_seen)[rows], "series": objects(counts)[rows]}, details)


def _point_starts(times: Array, schedule: Schedule) -> Array:
    """A point is a day or an hour, or several if there would be too many. They are counted back from the end."""
    latest = schedule.periods[-1]
    times = times[(times >= (0 if schedule.walking else latest.since)) & (times < latest.stop)]
    filled = np.unique(np.append((latest.stop - 1 - times) // schedule.unit, 0))
    gaps = np.diff(filled)
    short = gaps <= LONGEST_GAP
    empty = [np.arange(first, first + gap) for first, gap in zip(filled[:-1][short], gaps[short], strict=True)]
    back = np.unique(np.concatenate([filled, *empty]))
    merged = -(-len(back) // MOST_POINTS)
    back = np.append(back[merged - 1 :: merged], back[-1])
    return np.unique(np.append(latest.stop - (back + 1) * schedule.unit, latest.start))
