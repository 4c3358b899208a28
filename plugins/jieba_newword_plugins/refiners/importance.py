"""How much each find matters to its text. It costs a second cut, so it runs only when it is asked for."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import SPAN_COLUMNS, Array, Refiner, Settings, Table, hookimpl, importance_of

TOP_KEYWORDS = 50
LAST_WORD_KINDS = [name for name in SPAN_COLUMNS if name.startswith("read_last_")]
"""By these the ranking learns which known words the text uses as nouns."""


def importance(table: Table) -> dict[str, Array]:
    ranks = importance_of(table.take(table["contender"]))
    column = np.array([ranks.get(word, 0.0) for word in table["word"]])
    least = min(sorted(ranks.values())[-TOP_KEYWORDS:], default=1)
    return {"importance": column, "keyword": (column > 0) & (column >= least)}


def is_asked_for(settings: Settings) -> bool:
    return settings.importance


def is_confident(table: Table) -> Array:
    """A short `top` must not change the cut, so every find stays on the shortlist."""
    return table["score"] >= table.run.default_threshold


@hookimpl
def newword_refiners() -> Iterator[Refiner]:
    yield Refiner(
        "importance",
        "each find's score in `keywords`, and whether it is among the top keywords; on with --importance",
        importance,
        ("word", "count", "score", "contender", *LAST_WORD_KINDS),
        provides=("importance", "keyword"),
        admits=is_confident,
        applies=is_asked_for,
        order=90,
    )
