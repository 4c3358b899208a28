"""Whether jieba or the user already has a word, as it is spelled or in the other script."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl


def known(table: Table) -> dict[str, Array]:
    found = table.run.lexicon.knows(table["word"])
    users = table.run.lists.known
    if len(users):
        found |= np.fromiter(map(users.exists, table["word"]), bool, len(table))
    return {"known": found}


def dictionary_frequency(table: Table) -> dict[str, Array]:
    dictionary = table.run.lexicon.simplified
    return {"dictionary_frequency": dictionary.frequencies[dictionary.entries(table["characters"])]}


def variant(table: Table) -> dict[str, Array]:
    return {"variant": (table["dictionary_frequency"] > 0) & ~table["known"]}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    yield Statistic("known", "in the main dictionary or a --known file", known, ("word",), provides=("known",))
    yield Statistic(
        "dictionary_frequency",
        "jieba's frequency of the word in simplified script",
        dictionary_frequency,
        ("characters",),
        provides=("dictionary_frequency",),
        shown=False,
    )
    summary, requires = "a known word in another script's spelling", ("dictionary_frequency", "known")
    yield Statistic("variant", summary, variant, requires, provides=("variant",))
