"""What the tagger reads as a piece of a word, or as two names. Headlines leave out the words that would part them."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl

from ..refiners.inseparable import EDGES
from ..refiners.tagger import has_tagger
from ._labels import is_accepted

GUESS_ODDS, KNOWN_ODDS = 0, -2.5
"""The least log-odds that a word starts and stops where the string does."""
SELDOM, SURELY = 0.15, 0.8
SPARE_ROWS = 10


def keep_whole(table: Table) -> Array:
    """A mere guess needs the tagger's support, and any other word only its doubt.

    Reading is slow, so with `top` only the rows within reach are read.
    """
    top = table.run.settings.top
    doubtful = ~np.isin(table["origin"], ("own", "latin")) & ~is_accepted(table)
    doubtful[2 * top + SPARE_ROWS if top else len(table) :] = False
    kept = np.ones(len(table), bool)
    if doubtful.any():
        read = table.take(doubtful)
        odds = np.minimum(*(read[edge] for edge in EDGES))
        sometimes = read["read_whole"] > SELDOM
        plausible = (odds >= KNOWN_ODDS) | sometimes
        kept[doubtful] = np.where(read["origin"] == "guess", (odds >= GUESS_ODDS) & sometimes, plausible)
    return kept


def keep_single(table: Table) -> Array:
    long_names = (table["tag"] == "nr") & np.array([len(word) > 3 and word.isalpha() for word in table["word"]])
    long_names &= ~is_accepted(table)
    kept = np.ones(len(table), bool)
    if long_names.any():
        read = table.take(long_names)
        people = np.minimum(read["read_first_person"], read["read_last_person"]) > SURELY
        kept[long_names] = ~people | (read["read_whole"] > SELDOM)
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    summary = "for `hot`: drops a rising word that the tagger reads as a piece of a longer one"
    requires = ("word", "origin", "read_whole", *EDGES)
    yield Filter("cut_short", summary, keep_whole, requires, scope="rises", applies=has_tagger, order=45)
    summary = "for `hot`: drops a find that the tagger reads as the names of two people"
    requires = ("word", "tag", "read_whole", "read_first_person", "read_last_person")
    yield Filter("couples", summary, keep_single, requires, scope="window", applies=has_tagger, order=45)
