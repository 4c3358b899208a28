"""Whether jieba or the user already has a word, as it is spelled or in the other script."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import FIRST_SPELLED, Array, Statistic, Table, across, hookimpl


def known(table: Table) -> dict[str, Array]:
    """Spelling a row out takes long, so the automaton is asked only about those that could start a known word."""
    lexicon, units = table.run.lexicon, table["units"]
    asked = (lexicon.stock.entries(units) >= 0) | across(np.logical_or, units >= FIRST_SPELLED)
    found = np.zeros(len(table), bool)
    found[asked] = lexicon.knows(table.take(asked)["word"])
    users = table.run.lists.known
    if users:
        found |= np.fromiter(map(users.__contains__, table["word"]), bool, len(table))
    return {"known": found}


def dictionary_frequency(table: Table) -> dict[str, Array]:
    """jieba has a few traditional words. Their simplified spellings are new to it, and no variants."""
    lexicon, characters = table.run.lexicon, table["characters"]
    converted = across(np.logical_or, characters != table["units"])
    frequency = np.zeros(len(table), np.int64)
    for dictionary, rows in ((lexicon.stock, ~converted), (lexicon.simplified, converted)):
        frequency[rows] = dictionary.frequencies[dictionary.entries(characters.compress(rows, axis=0))]
    return {"dictionary_frequency": frequency * across(np.logical_and, table["units"] < FIRST_SPELLED)}


def variant(table: Table) -> dict[str, Array]:
    return {"variant": (table["dictionary_frequency"] > 0) & ~table["known"]}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    yield Statistic("known", "in the main dictionary or a --known file", known, ("word", "units"), provides=("known",))
    yield Statistic(
        "dictionary_frequency",
        "jieba's frequency of the word in simplified script",
        dictionary_frequency,
        ("characters", "units"),
        provides=("dictionary_frequency",),
        shown=False,
    )
    summary = "a known word in another script's spelling"
    requires = ("dictionary_frequency", "known")
    yield Statistic("variant", summary, variant, requires, provides=("variant",))
