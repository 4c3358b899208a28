"""Whether jieba or the user already has a word, as it is spelled or in the other script."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import FIRST_SPELLED, Array, Statistic, Table, hookimpl


def known(table: Table) -> dict[str, Array]:
    found = table.run.lexicon.knows(table["word"])
    users = table.run.lists.known
    if users:
        found |= np.fromiter(map(users.__contains__, table["word"]), bool, len(table))
    return {"known": found}


def dictionary_frequency(table: Table) -> dict[str, Array]:
    """jieba has a few traditional words. Their simplified spellings are new to it, and no variants."""
    lexicon, characters = table.run.lexicon, table["characters"]
    converted = (characters != table["units"]).any(axis=1)
    frequency = np.zeros(len(table), np.int64)
    for dictionary, rows in ((lexicon.stock, ~converted), (lexicon.simplified, converted)):
        frequency[rows] = dictionary.frequencies[dictionary.entries(characters[rows])]
    return {"dictionary_frequency": frequency * (table["units"] < FIRST_SPELLED).all(axis=1)}


def variant(table: Table) -> dict[str, Array]:
    return {"variant": (table["dictionary_frequency"] > 0) & ~table["known"]}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    yield Statistic("known", "in the main dictionary or a --known file", known, ("word",), provides=("known",))
    yield Statistic(
        "dictionary_frequency",
        "jieba's frequency of the word in simplified script",
        dictionary_frequency,
        ("characters", "units"),
        provides=("dictionary_frequency",),
        shown=False,
    )
    summary, requires = "a known word in another script's spelling", ("dictionary_frequency", "known")
    yield Statistic("variant", summary, variant, requires, provides=("variant",))
