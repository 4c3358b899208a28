"""Strings that cohere in a window of news but name nothing. They go by their kind: there is no list of stop words.

A table holds words of one `origin`. Less is enough to rule out those that jieba's HMM merely guessed.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Table, hookimpl, word_classes

from ._labels import is_accepted

POINTING = word_classes.DEMONSTRATIVES + "某"
LEAST_MARKED = 2
UNKNOWN = ("find", "guess")


def keep_names(table: Table) -> Array:
    """The way that a site's questions are put repeats as often as any name. One character proves nothing."""
    origin = table["origin"][0]
    if origin not in UNKNOWN:
        return np.ones(len(table), bool)
    grammar = (np.isin(table["piece_tags"], word_classes.GRAMMAR_TAGS) & (table["piece_sizes"] > 1)).any(axis=1)
    glued = table.run.lexicon.glue[table["characters"]].any(axis=1) if origin == "guess" else _glued_to_a_word(table)
    kept: Array = ~(grammar | glued) | _vouched(table)
    return kept


def keep_heads(table: Table) -> Array:
    return ~table["tail"] | _vouched(table) if table["origin"][0] in UNKNOWN else np.ones(len(table), bool)


def keep_topics(table: Table) -> Array:
    """A demonstrative and a measure word, as in 本期节目, point at a topic without naming it."""
    origin = table["origin"][0]
    first, second = np.pad(table["characters"], ((0, 0), (0, 1)))[:, :2].T
    points = word_classes.among(first, POINTING) & word_classes.among(second, word_classes.single_measures())
    kept: Array = ~points | (_vouched(table) if origin == "find" else origin == "title")
    return kept


def keep_repeated_titles(table: Table) -> Array:
    numbers = np.array([word.isdecimal() for word in table["word"]])
    kept: Array = (table["origin"] != "title") | ((table["count"] >= LEAST_MARKED) & ~numbers)
    return kept


def _vouched(table: Table) -> Array:
    """A title or a catchphrase can have any grammar."""
    vouched: Array = table["quoted"] | is_accepted(table)
    return vouched


def _glued_to_a_word(table: Table) -> Array:
    """A function character on either end of what is a longer word without it: 和/健康码."""
    lexicon = table.run.lexicon
    rows = np.arange(len(table))
    characters, sizes = table["characters"], table["piece_sizes"]
    opens = lexicon.glue[characters[:, 0]] & (sizes[:, 0] == 1)
    closes = lexicon.glue[characters[rows, table["length"] - 1]] & (sizes[rows, table["pieces"] - 1] == 1)
    finds = set(table["word"])
    glued = np.zeros(len(table), bool)
    for row in np.flatnonzero((opens | closes) & (table["length"] > 3)).tolist():
        word = table["word"][row]
        words = finds | {known for _, known in lexicon.words_in(word)}
        glued[row] = (opens[row] and word[1:] in words) or (closes[row] and word[:-1] in words)
    return glued


@hookimpl
def newword_filters() -> Iterator[Filter]:
    spelling = ("characters", "length", "pieces", "piece_sizes", "piece_tags")
    described = {
        "phrases": ("what holds a pronoun, a conjunction or a particle", keep_names, ("quoted", *spelling)),
        "pointers": ("what only points at a topic, as 本期节目 does", keep_topics, ("quoted", "characters")),
        "tails": ("the tail of a name with a space, such as the Pro of a phone", keep_heads, ("quoted", "tail")),
        "lone_titles": ("a title in 《》 that is marked only once", keep_repeated_titles, ("count",)),
    }
    for order, (name, (what, function, columns)) in enumerate(described.items(), 40):
        requires = ("word", "origin", *columns)
        yield Filter(name, f"for `hot`: drops {what}", function, requires, scope="window", order=order)
