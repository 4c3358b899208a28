"""The learned default: a calibrated probability, from the head that --unit picks or the higher of the two."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Effect, Scorer, Table, hookimpl

from ..statistics.probabilities import HEADS

MOST_EFFECTS = 8


def score(table: Table) -> Array:
    unit = table.run.settings.unit
    return np.maximum(*(table[head] for head in HEADS)) if unit == "all" else table[f"{unit}_probability"]


def explain(row: Table, others: Table) -> Iterator[Effect | str]:
    """How far the log-odds would fall, on average, if one feature alone had another candidate's value."""
    model = row.model
    for column, least in model.screen.items():
        if row[column][0] < least:
            yield f"Its {column}, {row[column][0]:.3g}, is below the {least:g} of the model's screen, so it scores 0."
    if model.refining and "was_read" in row.columns and row["was_read"][0]:
        model = model.refining
    head = (row["unit"][0],)
    own = model.matrix(row)
    if head == ("word",) and row.run.settings.unit == "all":
        bare = model.bare_log_odds(own, head).item()
        capped = model.each_log_odds(own, ("word", "term"))[0].item()
        if capped < bare:
            head = ("term",)
        if capped < 0 <= bare:
            yield "A segmenter would keep it whole, but it reads as a loose phrase: --unit word scores it higher."
    reference = model.matrix(others)
    odds = model.bare_log_odds(own, head).item()
    effects = []
    for feature, name in enumerate(model.features):
        swapped = np.repeat(own, len(others), axis=1)
        swapped[feature] = reference[feature]
        change = odds - model.bare_log_odds(swapped, head).mean()
        effects.append(Effect(name, float(own[feature, 0]), float(reference[feature].mean()), float(change)))
    yield from sorted(effects, key=lambda effect: -abs(effect.log_odds))[:MOST_EFFECTS]


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    summary = "the learned probability of being a word or a term"
    yield Scorer("model", summary, score, HEADS, threshold=0.5, shows=("unit", *HEADS), explain=explain)
