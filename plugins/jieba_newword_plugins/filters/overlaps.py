"""Of two listed strings where one holds the other, keep those that are used by themselves.

消息队列 and 分布式消息队列 both stay. 找顾北辰 goes, being a better word with a character stuck to it. A string whose
occurrences lie nearly all inside one longer find goes too, unless that is a weak one, listed only because of --top.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Filter, Option, Table, containments, hookimpl, word_classes

PREFIXES = "非不无未反超"
"""These make a new term of a term: 非线性."""
VERBAL = 0.15
"""jieba has one tag a word, and calls 问 a noun. A character counts as a verb if this share of its words are verbs."""
ENDS = [f"{end}_{name}" for end in ("first", "last") for name in ("size", "verb", "unit_verbal", "function")]
REQUIRES = ("word", "count", "length", "characters", "score", "dictionary_frequency", *ENDS)


def keep(table: Table, inside: float, stuck: float) -> Array:
    longer, shorter, offsets = containments(table["word"])
    count, length = table["count"], table["length"]
    better_longer = longer < shorter  # the rows come best first

    first_loose = _loose(table, "first") & ~word_classes.among(table["characters"][:, 0], PREFIXES)
    loose = np.where(offsets == 0, _loose(table, "last")[longer], first_loose[longer])
    glued = ~better_longer & loose & (length[longer] == length[shorter] + 1) & (count[longer] <= stuck * count[shorter])
    kept = np.ones(len(table), bool)
    kept[longer[glued]] = False

    confident = table["score"] >= table.run.default_threshold
    holds, covered = (better_longer | confident[longer]) & kept[longer], np.zeros(len(table), np.int64)
    _, pair, repeats = np.unique(longer * len(table) + shorter, return_inverse=True, return_counts=True)
    within = count[longer] * repeats[pair]  # 哔哩哔哩 holds 哔哩 twice
    np.maximum.at(covered, shorter[holds], within[holds])
    kept &= (covered == 0) | (count - covered >= np.maximum((1 - inside) * count, 2))
    return kept | (table["dictionary_frequency"] > 0)


def _loose(table: Table, end: str) -> Array:
    """Whether that end is a verb or a function word of one character."""
    verb = table[f"{end}_verb"] | (table[f"{end}_unit_verbal"] > VERBAL)
    loose: Array = (table[f"{end}_size"] == 1) & (verb | table[f"{end}_function"])
    return loose


@hookimpl
def newword_filters() -> Iterator[Filter]:
    options = (
        Option("inside", 0.9, "a string goes if this share of its occurrences lies in one longer find"),
        Option("stuck", 0.6, "a better find plus one loose character goes, if it has at most this share of the count"),
    )
    summary = "drops a find's fragments, and a find with a character stuck to it"
    yield Filter("overlaps", summary, keep, REQUIRES, options, late=True, order=80)
