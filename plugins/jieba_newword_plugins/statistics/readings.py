"""What the tagger makes of a candidate in a few of its sentences, and the marks that writers put round it."""

import re
from collections.abc import Iterator

import numpy as np

from jieba_newword import (
    SPAN_COLUMNS,
    Array,
    Passages,
    Statistic,
    Table,
    hookimpl,
    read_spans,
    to_matrix,
    to_words,
    word_classes,
)

from .contexts import COLUMNS as CONTEXTS

MOST_READINGS = 3
READ_CORPUS = 2_000_000
"""Units. A corpus of this size gets one reading a candidate, one of half the size two, and so on."""
FREQUENT = 25
"""A candidate with this many times the minimum count matters more, and gets the most readings in any corpus."""
RADIUS = 2
CLAUSE_ENDS = "。！？，；：,!?;:\t"

DIGITS = "0123456789"
COUNTERS = DIGITS + word_classes.NUMERALS + word_classes.DEMONSTRATIVES
MARKS = {  # the characters before a candidate and after it; None is any
    "in_title_marks": ("《〈", "》〉"),
    "in_quotes": ('“"「『‘【#', '”"」』’】#'),
    "after_opening_mark": ("《〈“「『【", None),
    "before_closing_mark": (None, "》〉”」』】"),
    "after_list_comma": ("、", None),
    "before_list_comma": (None, "、"),
    "after_number": (COUNTERS, None),
    "before_digit": (None, DIGITS),
    "after_de": ("的", None),
    "before_de": (None, "的"),
    "after_degree": ("很太挺好超不真最更较", None),
    "before_aspect": (None, "了着过"),
}
MARK_COLUMNS = (*MARKS, "ever_in_title_marks")
ROLE_COLUMNS = ("role_after_name", "role_before_name", "two_names")
ROLE_LAST = f".{{2,}}(?:{word_classes.ROLES})"
ROLE_FIRST = f".{{,4}}(?:{word_classes.ROLES}).{{2,}}"


def passages(table: Table) -> tuple[Array, Passages]:
    """The passages to read, spread over the sample, and the row of each. A word that the text lacks stands alone."""
    run = table.run
    usual = np.clip(READ_CORPUS // max(run.corpus.size, 1), 1, MOST_READINGS)
    wanted = np.where(table["count"] >= FREQUENT * run.min_count, MOST_READINGS, usual)
    readings = np.clip(table["context_count"], 1, wanted)
    rows, turns = np.nonzero(np.arange(MOST_READINGS) < readings[:, None])
    slots = (2 * turns + 1) * table["context_count"][rows] // (2 * readings[rows])
    left, right = (_within_clause(table[side][rows, slots, :RADIUS]) for side in ("left_contexts", "right_contexts"))
    return rows, Passages.around(to_matrix(table["word"])[rows], left, right)


def readings(table: Table) -> dict[str, Array]:
    """Means over each candidate's passages."""
    rows, chosen = passages(table)
    counts = np.bincount(rows)
    totals = np.add.reduceat(read_spans(chosen, table.run.lexicon), np.cumsum(counts) - counts, dtype=np.float64)
    return dict(zip(SPAN_COLUMNS, totals.T / counts, strict=True))


def marks(table: Table) -> dict[str, Array]:
    """Shares of the sampled occurrences."""
    before, after = (table.run.lexicon.simplify[table[side][:, :, 0]] for side in ("left_contexts", "right_contexts"))
    samples = np.maximum(table["context_count"], 1)
    shares = {
        name: (_among(before, opening) & _among(after, closing)).sum(axis=1) / samples
        for name, (opening, closing) in MARKS.items()
    }
    return shares | {"ever_in_title_marks": shares["in_title_marks"] > 0}


def roles(table: Table) -> dict[str, Array]:
    """The probability that it is a person's name with a title or a job, or with a second name."""
    words = to_words(table["characters"])
    patterns = (re.compile(ROLE_LAST), re.compile(ROLE_FIRST))
    last, first = (np.array([bool(pattern.fullmatch(word)) for word in words]) for pattern in patterns)
    opens, closes = table["read_first_person"], table["read_last_person"]
    two_names = np.minimum(opens, closes) * (1 - table["read_whole"]) * (table["length"] > 3)
    return dict(zip(ROLE_COLUMNS, (last * opens, first * closes, two_names), strict=True))


def _among(characters: Array, wanted: str | None) -> Array:
    return np.ones(characters.shape, bool) if wanted is None else word_classes.among(characters, wanted)


def _within_clause(side: Array) -> Array:
    """Up to and with the first mark that ends a clause."""
    ends = word_classes.among(side, CLAUSE_ENDS)
    within: Array = side * (np.cumsum(ends, axis=1) == ends)
    return within


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "how the tagger reads it in a few of its sentences; it is slow, so it suits the shortlist"
    yield Statistic("readings", summary, readings, ("word", "count", *CONTEXTS), provides=SPAN_COLUMNS, shown=False)
    summary = "how often it stands in title marks, in a list, after a number, and the like"
    yield Statistic("marks", summary, marks, CONTEXTS, provides=MARK_COLUMNS, shown=False)
    requires = ("characters", "length", "read_whole", "read_first_person", "read_last_person")
    summary = "whether it is a name with a role, or two names"
    yield Statistic("roles", summary, roles, requires, provides=ROLE_COLUMNS, shown=False)
