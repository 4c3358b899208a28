"""The model's view of a candidate's characters: where in the dictionary's words each tends to stand."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, word_classes

END_COLUMNS = ("latin", "weight", "freeness", "words", "edge", "pair", "verb", "verbal", "single", "hmm")
COLUMNS = (
    *(f"{end}_unit_{name}" for end in ("first", "last") for name in END_COLUMNS),
    "most_free", "least_free", "latin_units", "digit_units", "surname", "given_name", "foreign_name",
    "ends_place", "ends_noun", "hmm_odds", "ends_in_complement",
)  # fmt: skip
LATIN_KINDS = np.zeros(129)
LATIN_KINDS[list(map(ord, "01xwX"))] = -1, -1, 1, 2, 3
COMPLEMENTS = "成好到入出完掉住得在为给上下开起来去至于"
"""These close a verb phrase, as in 切成 and 放入, and seldom a term."""
SMOOTHING = 3.0


def character_features(table: Table) -> dict[str, Array]:
    dictionary, habits = table.run.lexicon.simplified, table.run.lexicon.habits
    characters, length = table["characters"], table["length"]
    # Everything is worked out once for each distinct character. Padding is the first of them.
    distinct = np.flatnonzero(np.bincount(np.append(characters, 0)) > 0)
    places = np.zeros(distinct[-1] + 1, np.intp)
    places[distinct] = np.arange(len(distinct))
    places = places.take(characters.T)  # a row for each place in the word, which is quicker to sum over
    first, last = places[0], places[length - 1, np.arange(len(table))]
    entries = dictionary.entries(distinct[:, None])
    roles = {role: counts[entries].astype(float) for role, counts in habits.items()}
    share = {role: counts / (roles["inside"] + SMOOTHING) for role, counts in roles.items()}
    weight, words = np.log1p(dictionary.frequencies[entries]), np.log1p(roles["inside"])
    freeness, latin = weight - words, LATIN_KINDS[np.minimum(distinct, 128)]
    begin, end, middle, single = np.maximum(dictionary.emissions(distinct), -20).T

    verbal = (roles["begins_verb"] + roles["ends_verb"]) / (roles["begins"] + roles["ends"] + SMOOTHING)

    columns: dict[str, Array] = {}
    for name, unit, edge, state in (("first", first, "begins", begin), ("last", last, "ends", end)):
        as_verb = roles[f"{edge}_verb"] / (roles[edge] + SMOOTHING)
        habit = share[edge], share[f"{edge}_pair"], as_verb, verbal
        values = latin, weight, freeness, words, *habit, single, state - single
        columns |= {
            f"{name}_unit_{column}": value.take(unit) for column, value in zip(END_COLUMNS, values, strict=True)
        }

    def total(values: Array, operation: np.ufunc = np.add, start: int = 0) -> Array:
        totals: Array = operation.reduce(np.where(distinct, values, start).take(places), initial=start)
        return totals

    return columns | {
        "most_free": total(freeness, np.maximum, -9),
        "least_free": total(freeness, np.minimum, 9),
        "latin_units": total(latin != 0),
        "digit_units": total(latin < 0),
        "surname": share["surname"][first],
        "given_name": (total(share["given_name"]) - share["given_name"][first]) / np.maximum(length - 1, 1),
        "foreign_name": total(np.log(share["foreign_name"] + 0.01)) / length,
        "ends_place": share["ends_place"][last],
        "ends_noun": (roles["ends_noun"] / (roles["ends"] + SMOOTHING))[last],
        "ends_in_complement": word_classes.among(distinct, COMPLEMENTS)[last],
        "hmm_odds": (total(middle - single) + (begin - middle)[first] + (end - middle)[last]) / length,
    }


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "the model's features from the dictionary's characters"
    requires = ("characters", "length")
    yield Statistic("character_features", summary, character_features, requires, provides=COLUMNS, shown=False)
