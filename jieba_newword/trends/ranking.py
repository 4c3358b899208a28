"""The hot words of each period. The windows are mined, cut and counted once, and each period reads its share."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Array, Columns, objects
from ..corpus.lines import DAY
from ..pipeline.ledger import Ledger
from ..pipeline.run import Run
from ..pipeline.selection import Choice, above_threshold, select
from ..pipeline.table import Table, join
from ..plugin.descriptors import Scorer
from ..runtime.workspace import Workspace
from ..topics.glossary import make_glossary
from ..topics.ranking import DEFAULT_SCORER
from ..topics.terms import Wanted, terms_of_text
from ..topics.tokens import Tokens, cut_tokens
from .baseline import edges_of, usual_texts
from .calendar import Calendar
from .candidates import topical
from .events import group, illustrate, texts_with
from .mentions import Mentions, count_mentions, has_rows
from .names import find_names
from .periods import Period, Schedule
from .times import day_label

SHOWN = (
    "word", "score", "count", "baseline_count", "ratio", "importance", "new", "new_to_period", "texts",
    "baseline_texts", "usual_texts", "tag", "found",
)  # fmt: skip
RISEN_TEXTS, RISEN_RATIO = 3, 1.5
"""A word was rising at the last step if it had so many texts in that window, and so many times its baseline's rate."""


@dataclass(frozen=True)
class Rise:
    """Which of the rising words to list."""

    scorer: Scorer
    choice: Choice
    only_new: bool


@dataclass(frozen=True)
class Windows:
    """What all the periods share."""

    run: Run
    """On the text of the windows."""
    calendar: Calendar
    schedule: Schedule
    blocked: frozenset[str]
    tokens: Tokens
    numbers: Array
    """Each token's word in `mentions`, which its other spellings share, or -1 if it could name no topic."""
    mentions: Mentions

    @classmethod
    def of(cls, whole: Run, calendar: Calendar, schedule: Schedule) -> "Windows":
        periods = schedule.periods
        start = periods[0].start
        stop = periods[-1].stop
        run = replace(whole, lines=whole.lines.during(start, stop - 1))
        lines = calendar.between(start, stop)
        glossary = make_glossary(run, find_names(run, lines))
        tokens = cut_tokens(run, lines, glossary)
        chosen = topical(run, tokens)
        numbers = np.full(len(tokens), -1)
        words, numbers[chosen] = np.unique(tokens.folded[chosen], return_inverse=True)
        compared = [*periods, *(period.earlier(schedule.step) for period in periods)]
        ends = [(period.since, period.start, period.stop) for period in compared]
        edges = np.union1d(ends, list(map(edges_of, periods)))
        mentions = count_mentions(run, calendar.between(edges[0], stop), words, glossary.blocked, edges)
        return cls(run, calendar, schedule, glossary.blocked, tokens, numbers, mentions)

    def rank(self, rise: Rise) -> Columns:
        """Each period's rows, best first."""
        first, *others = self.schedule.periods
        if not others:
            return self._rank_window(rise, first, self.run)
        task = partial(self._rank_apart, rise)
        return join(list(self.run.workspace.map("ranking periods", task, self.schedule.periods, here=True)))

    def _rank_apart(self, rise: Rise, period: Period) -> Columns:
        """With a scratch space of its own, so that thousands of periods do not fill the disk."""
        self.run.workspace.check_open()
        with closing(Workspace(self.run.workspace.budget, self.run.settings.workdir)) as workspace:
            lines = self.calendar.between(period.start, period.stop)
            return self._rank_window(rise, period, replace(self.run, lines=lines, workspace=workspace))

    def _rank_window(self, rise: Rise, period: Period, window: Run) -> Columns:
        table = self._measure(window, period)
        table.columns["score"] = table.scored_by(rise.scorer)
        table = table.take(np.lexsort((-table["importance"], -table["count"], -table["score"])))
        if rise.only_new:
            table = table.take(table["new_to_period"])
        ledger = Ledger()
        table = above_threshold(table, rise.choice, ledger)
        for chosen in window.plan.filters_of("rises"):
            table = ledger.apply(chosen, table)
        table = select(table, rise.choice, ledger)

        columns = {name: table[name] for name in (*SHOWN, *rise.scorer.shows)}
        heads = self._heads(table, period)
        columns |= {"event": table["word"][heads], "trend": self._trends(table, period)}
        if self.schedule.walking:
            columns["period"] = objects([self.schedule.span(period.start, period.stop, "/")] * len(table))
        examples, days = illustrate(window, table["word"], heads, self.blocked)
        dates = [day_label(day * DAY) if day and self.schedule.dated else "" for day in days]
        return columns | {"example": objects(examples), "example_date": objects(dates)}

    def _measure(self, window: Run, period: Period) -> Table:
        times = (period.start, period.stop - 1)
        parts = [partial(shard.stream, times=times) for shard in self.tokens.shards_during(times)]
        terms = terms_of_text(window, Wanted(self.tokens, self.numbers >= 0, np.ones(len(self.tokens))), parts)
        terms.columns["importance"] = terms.scored_by(window.registry.get(Scorer, DEFAULT_SCORER))
        by_count = np.argsort(-terms["count"], kind="stable")
        numbers, commonest = np.unique(self.numbers[terms["token"][by_count]], return_index=True)
        now, texts = self.mentions.between(numbers, period.start, period.stop)
        frequent = now >= window.min_count
        words = terms.take(by_count[commonest[frequent]])  # the commonest spelling stands for its word
        numbers, now, texts = numbers[frequent], now[frequent], texts[frequent]

        before, baseline_texts = self.mentions.between(numbers, period.since, period.start)
        size = max(self.mentions.size(period.start, period.stop), 1)
        baseline_size = max(self.mentions.size(period.since, period.start), 1)
        # One occurrence is added, shared out by size, so that a word with the same rate in both gets exactly 1.
        prior = 1 / (size + baseline_size)
        columns = {name: words[name] for name in ("word", "importance", "new", "tag", "found", "origin")} | {
            "number": numbers,
            "folded": self.tokens.folded[words["token"]],
            "count": now,
            "baseline_count": before,
            "ratio": (now / size + prior) / (before / baseline_size + prior),
            "new_to_period": before == 0,
            "texts": texts,
            "baseline_texts": baseline_texts,
            "usual_texts": usual_texts(self.mentions, numbers, period),
            "size": np.full(len(numbers), size),
            "baseline_size": np.full(len(numbers), baseline_size),
        }
        return Table(window, columns)

    def _heads(self, table: Table, period: Period) -> Array:
        rows = np.full(self.numbers.max() + 2, -1)  # the last is for the tokens that name no topic
        rows[table["number"]] = np.arange(len(table))
        times = (period.start, period.stop - 1)
        streams = (shard.stream(times=times) for shard in self.tokens.shards_during(times))
        texts = texts_with(streams, rows[self.numbers], len(table), has_rows(self.run))
        return np.array(group(texts, np.clip(1 - 1 / table["ratio"], 0.5, 1)), np.int64)

    def _trends(self, table: Table, period: Period) -> Array:
        """Whether each word had yet to rise a step earlier; and if it had, whether it has been more frequent since."""
        last = period.earlier(self.schedule.step)
        words = table["number"]
        then = self.mentions.rate(words, last.start, last.stop)
        had_risen = self.mentions.between(words, last.start, last.stop)[1] >= RISEN_TEXTS
        had_risen &= then >= RISEN_RATIO * self.mentions.rate(words, last.since, last.start)
        since = self.mentions.rate(words, max(last.stop, period.start), period.stop)
        return np.where(had_risen, np.where(since >= then, "rising", "fading"), "new").astype(object)
