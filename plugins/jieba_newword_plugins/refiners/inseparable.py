"""A window of time is short, and its names are often made of common words. Parts seldom seen apart give them away."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Refiner, Settings, Table, hookimpl

INSEPARABLE = 0.6
"""At every cut, the string holds at least this share of the rarer side's occurrences."""
LEAST_COUNT, LEAST_FREEDOM = 5, 1.0
EDGES = ("read_start_odds", "read_stop_odds")
SURE_ODDS = 2


def is_inseparable(table: Table) -> Array:
    rarer_sides = np.minimum(table["prefix_counts"][:, :-1], table["suffix_counts"][:, 1:])
    needed = np.maximum(INSEPARABLE * rarer_sides.max(axis=1, initial=0), LEAST_COUNT)
    inseparable: Array = (table["count"] >= needed) & (table["freedom"] >= LEAST_FREEDOM)
    return inseparable


def lift(table: Table) -> dict[str, Array]:
    threshold = table.run.default_threshold
    lifted = is_inseparable(table) & (table["score"] < threshold)
    return {"score": np.where(lifted, threshold, table["score"]), "lifted": lifted}


def keep_firm_ends(table: Table) -> Array:
    """A lifted string goes if it opens with a function word or a digit, or runs on into a verb, as in a headline.

    The tagger, if it is on, must also be sure that words start and stop where the string does.
    """
    opens = table.run.lexicon.glue[table["characters"][:, 0]] & (table["piece_sizes"][:, 0] == 1)
    last_tags = table["piece_tags"][np.arange(len(table)), table["pieces"] - 1]
    runs_on = (last_tags == "v") & (table["length"] > 3)
    numeric = np.array([word[0].isdigit() for word in table["word"]])
    kept: Array = ~(table["lifted"] & (opens | numeric | runs_on))
    doubtful = table["lifted"] & kept
    if doubtful.any() and table.run.settings.has_tagger:
        read = table.take(doubtful)
        kept[doubtful] = np.minimum(*(read[edge] for edge in EDGES)) >= SURE_ODDS
    return kept


def in_a_window(settings: Settings) -> bool:
    """A threshold that the user gives is the only judge."""
    return settings.verb == "hot" and settings.threshold is None and "inseparable" not in settings.no_refiner


@hookimpl
def newword_refiners() -> Iterator[Refiner]:
    yield Refiner(
        "inseparable",
        "for `hot`: lifts to the threshold a string whose parts are seldom seen apart",
        lift,
        ("score", "count", "freedom", "prefix_counts", "suffix_counts"),
        provides=("score", "lifted"),
        hides=("lifted",),
        admits=is_inseparable,
        applies=in_a_window,
        order=30,
    )


@hookimpl
def newword_filters() -> Iterator[Filter]:
    requires = ("word", "lifted", "characters", "length", "pieces", "piece_sizes", "piece_tags", *EDGES)
    summary = "for `hot`: drops a lifted string whose start or end is in doubt"
    yield Filter("loose_ends", summary, keep_firm_ends, requires, late=True, applies=in_a_window, order=35)
