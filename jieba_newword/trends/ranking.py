"""The hot words of one period: discover in its window, count there and in the baseline, and score the rise."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array, to_matrix, to_words
from ..pipeline.ledger import Ledger
from ..pipeline.run import Run
from ..pipeline.selection import Choice, above_threshold, select
from ..pipeline.table import Table
from ..plugin.descriptors import Scorer
from ..topics.textrank import textrank
from ..topics.tokens import cut_tokens
from .candidates import commonest_spellings, topical
from .examples import examples
from .mentions import count_mentions, fold
from .names import find_names
from .periods import Calendar, Period

SHOWN = ("word", "score", "count", "baseline_count", "ratio", "importance", "new", "new_to_period", "texts")


@dataclass(frozen=True)
class Rise:
    """Which of the rising words to list."""

    scorer: Scorer
    choice: Choice
    only_new: bool


def rank_period(run: Run, calendar: Calendar, period: Period, rise: Rise) -> tuple[dict[str, Array], Run]:
    """The rows, best first, and the run on the window's lines."""
    window = run.of_part(calendar.between(period.first, period.last))
    table = _measure(window, calendar, period)
    table = table.take(table["count"] >= window.min_count)
    table.columns["score"] = table.scored_by(rise.scorer)
    table = table.take(np.lexsort((-table["importance"], -table["count"], -table["score"])))
    if rise.only_new:
        table = table.take(table["new_to_period"])
    ledger = Ledger()
    table = above_threshold(table, rise.choice, ledger)
    for chosen in run.plan.filters_of("rises"):
        table = ledger.apply(chosen, table)
    table = select(table, rise.choice, ledger)
    columns = {name: table[name] for name in (*SHOWN, "baseline_texts", *rise.scorer.shows)}
    return columns | {"example": examples(window.corpus, table["word"], table["count"])}, window


def _measure(window: Run, calendar: Calendar, period: Period) -> Table:
    tokens = cut_tokens(window, find_names(window))
    chosen = topical(window, tokens)
    rows = np.flatnonzero(chosen & commonest_spellings(window, tokens))
    lines = calendar.between(period.since, period.last)
    mentions = count_mentions(window, lines, tokens.words[rows], (period.since, period.first))
    (before, now), (baseline_size, size) = mentions.counts.T, np.maximum(mentions.sizes, 1)
    # One occurrence is added, shared out by size, so that a word with the same rate in both gets exactly 1.
    prior = 1 / (size + baseline_size)
    columns = {
        "word": tokens.words[rows],
        "folded": to_words(fold(window.lexicon, to_matrix(tokens.words[rows]))),
        "count": now,
        "baseline_count": before,
        "ratio": (now / size + prior) / (before / baseline_size + prior),
        "importance": textrank(tokens, chosen)[rows],
        "new": tokens.new[rows],
        "new_to_period": before == 0,
        "texts": mentions.texts[:, 1],
        "baseline_texts": mentions.texts[:, 0],
        "size": np.full(len(rows), size),
        "baseline_size": np.full(len(rows), baseline_size),
    }
    return Table(window, columns)
