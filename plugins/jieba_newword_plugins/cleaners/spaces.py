"""Spaces that part no words: those of OCR and of segmented text, and those that style puts round Latin."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from jieba_newword import HAN, LATIN, SCRIPTS, Array, Cleaner, code_points, hookimpl, to_text

from ._text import DIGITS, NEWLINE, WIDE, Spans, Windows, character_set, note

SPACE, WIDE_SPACE = map(ord, " \u3000")
MARKS, PARTICLES = "，。！？；、", "的了是在吗呢吧也就都很这這嗎"
PAUSES = character_set(MARKS)
TELLING = character_set(MARKS + PARTICLES)
"""Only text that is spaced throughout has these between spaces."""
SPOKEN = character_set(MARKS + PARTICLES + "我你他她没沒又还還么麼")
"""Sentences have these, and the cells of a table seldom do."""
BLANKS = character_set(" \u3000\n")
NAME_ENDS = character_set("+#")
CODE_BITS = 21
SPACED_SHARE = 0.25
"""Segmented text has a space for about every 1.6 characters. Verse with spaces for commas has one in five or more."""
LONE_SHARE, FEWEST_LONE = 0.9, 5
REACH, PROSE_SHARE = 10, 1 / 3
"""A spaced line that proves nothing by itself is mended if this share of those within reach are plainly prose."""
LONGEST_ROW = 8
"""More single characters than these in a line are no row of a table."""
TABLE_ROWS = 4


class Gaps:
    """The runs of spaces in a text, with the characters on each side."""

    def __init__(self, text: str) -> None:
        self.codes = code_points(f"\n\n{text}\n")
        self.ends = np.flatnonzero(self.codes == NEWLINE)
        self.places = np.flatnonzero((self.codes == SPACE) | (self.codes == WIDE_SPACE))
        opens = np.diff(self.places, prepend=-1) > 1
        self.starts = self.places[opens]
        self.stops = self.places[np.roll(opens, -1)] + 1
        self.before = self.codes[self.starts - 1]
        self.after = self.codes[self.stops]
        self.lines = np.searchsorted(self.ends, self.starts) - 1

    def by_line(self, chosen: Array) -> Array:
        """How many of the chosen gaps each line has."""
        return np.bincount(self.lines[chosen], minlength=len(self.ends) - 1)

    def without(self, chosen: Array) -> str:
        kept = np.ones(len(self.codes), bool)
        kept[self.places] = np.repeat(~chosen, self.stops - self.starts)
        return to_text(self.codes[kept][2:-1])


def join_spaced(text: str, tally: Counter[str]) -> str:
    """A row of a table or a list of words is spaced too, but sets apart no punctuation and no particles."""
    if " " not in text and "\u3000" not in text:
        return text
    gaps = Gaps(text)
    lone = BLANKS[gaps.codes[gaps.stops + 1]]
    telling = gaps.by_line(lone & (gaps.before >= WIDE) & TELLING[gaps.after])
    inner = (gaps.before != NEWLINE) & (gaps.after != NEWLINE)
    chinese = gaps.by_line((gaps.before >= WIDE) & (gaps.after >= WIDE))
    spaces = gaps.by_line(inner)
    sizes = np.diff(gaps.ends) - 1 - np.bincount(gaps.lines, gaps.stops - gaps.starts, len(spaces))
    spaced = (chinese > 0) & (spaces >= SPACED_SHARE * sizes)
    by_character = (spaces >= LONE_SHARE * (sizes - 1)) & (chinese >= FEWEST_LONE)
    prose = spaced & ((telling > 0) | (by_character & (sizes > LONGEST_ROW)))
    if not prose.any():
        return text

    rows = np.flatnonzero(sizes > 1)  # neither blank lines nor the ends of records
    nearby = Windows(np.zeros(len(rows)), REACH)
    among_prose = np.zeros(len(sizes), bool)
    among_prose[rows] = nearby.sum(prose[rows]) > PROSE_SHARE * nearby.sizes
    throughout = (telling > 1) & (gaps.by_line(inner & ~PAUSES[gaps.before] & ~PAUSES[gaps.after]) >= FEWEST_LONE)
    mended = spaced & (among_prose | throughout | (by_character & prose))
    if not mended.any():
        return text

    latin = (gaps.before < WIDE) & (gaps.after < WIDE)
    lone_before = BLANKS[gaps.codes[gaps.starts - 2]]
    spelled_out = by_character[gaps.lines] & lone & lone_before  # i P h o n e
    note(tally, "lines of spaced characters or words joined", mended.sum())
    return gaps.without(inner & mended[gaps.lines] & (~latin | spelled_out))


def join_latin(text: str, tally: Counter[str]) -> str:
    if " " not in text:
        return text
    gaps = Gaps(text)
    earlier = gaps.codes[gaps.starts - 2]
    signed = NAME_ENDS[gaps.before] & ((SCRIPTS[earlier] == LATIN) | (earlier == ord("+")))  # C# and C++
    before = np.where(signed, LATIN, SCRIPTS[gaps.before])
    after = SCRIPTS[gaps.after]
    mixed = ((before == HAN) & (after == LATIN)) | ((before == LATIN) & (after == HAN))
    mixed &= (gaps.stops - gaps.starts == 1) & (gaps.codes[gaps.starts] == SPACE)
    if not mixed.any():
        return text
    after_time = DIGITS[gaps.before] & DIGITS[earlier] & (gaps.codes[gaps.starts - 3] == ord(":"))
    cells = mixed & _in_table(gaps)[gaps.lines]
    lettered = (SCRIPTS[earlier] == LATIN) & ~(DIGITS[gaps.before] & DIGITS[earlier])
    pairs = np.flatnonzero(cells & (after == HAN) & lettered)
    cells[pairs] = ~_go_together(earlier[pairs].astype(np.int64) << CODE_BITS | gaps.before[pairs], gaps.after[pairs])
    mixed &= ~cells & ~after_time
    note(tally, "spaces round Latin removed", mixed.sum())
    return gaps.without(mixed)


def _go_together(latin: Array, han: Array) -> Array:
    """Whether each Latin ending mostly has this character after it, as in queries that open with RSV 疫苗."""
    _, which, uses = np.unique(latin, return_inverse=True, return_counts=True)
    _, which_pair, together = np.unique(latin << CODE_BITS | han, return_inverse=True, return_counts=True)
    mostly: Array = together[which_pair] >= np.maximum(uses[which] / 2, 2)
    return mostly


def _in_table(gaps: Gaps) -> Array:
    """Whether each line is one of several running that have the same number of gaps, and are no sentences."""
    columns = gaps.by_line((gaps.before != NEWLINE) & (gaps.after != NEWLINE))
    rows = np.flatnonzero(np.diff(gaps.ends) > 2)
    runs = np.cumsum(np.diff(columns[rows], prepend=-1) != 0)
    alike = (np.bincount(runs)[runs] >= TABLE_ROWS) & (columns[rows] > 0)
    rows, runs = rows[alike], runs[alike]
    tabular = np.zeros(len(columns), bool)
    if len(rows):
        lines = Spans(gaps.codes, gaps.ends[rows], gaps.ends[rows + 1])
        sentences = lines.count(SPOKEN[lines.characters]) > 0
        nearby = Windows(runs, REACH)
        tabular[rows] = nearby.sum(sentences) < PROSE_SHARE * nearby.sizes
    return tabular


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    summary = "joins text that has a space between all its characters or words"
    yield Cleaner("spaced", summary, join_spaced, order=25, batched=True)
    yield Cleaner("latin_spaces", "reads HPV 疫苗 as HPV疫苗", join_latin, order=70, batched=True)
