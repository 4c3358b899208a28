"""Paragraphs that were broken at a margin, as PDFs, mail and old e-books have them, are joined again.

The lines of a list, a poem or a table may be equally long too. Only wrapped prose runs on past the margin in the
middle of a sentence, line after line, and ends its sentences wherever they fall.
"""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jieba_newword import HAN, LATIN, RECORD_END, SCRIPTS, Array, Cleaner, code_points, hookimpl

from ._text import DIGITS, NEWLINE, WIDE, Spans, Windows, character_set, note

REACH = 6
"""A line is judged with so many on each side."""
NARROWEST, WIDEST = 10, 100
"""Longer lines of one length are rather posts or abstracts that were cut short."""
SLACK, TIGHT = 0.08, 0.03
"""How far from the margin a full line may end, as a share of the width, and how far most of them do."""
SHORT = 0.7
"""Some sentence must end within a line, or in one that is shorter than this share of the width."""
FEWEST_BROKEN, BROKEN_SHARE, TIGHT_SHARE = 2, 0.35, 0.3
STOPS = character_set("。！？!?.")
ENDINGS = character_set("。！？!?.…”」』：:；;")
BLANKS = character_set(" \t\u3000")
CELL_EDGES = character_set("\t|│")
OPENING = re.compile(
    r"\u3000|\s*(?:[-*•●■◆>#]\s|[•●■◆]|[0-9]{1,2}[.、)）](?![0-9])|[（(][0-9一二三四五六七八九十]+[)）]"
    r"|[一二三四五六七八九十]+、|[A-H][.、．)）](?![A-Za-z0-9])|第[0-9一二三四五六七八九十百]+[章节節条條回]\s)"
)
"""An indent, a bullet, a number or a letter opens a paragraph, however full the line before it is."""
QUOTATION = re.compile("(?:> ?)+")
FORM_FEED = ord("\f")
FILLERS, LONGEST_FILLER = character_set("> \f"), 3
"""A short line of these is as good as empty: it parts quoted paragraphs, or pages."""


def clean(text: str, tally: Counter[str]) -> str:
    codes = code_points(text)
    ends = np.flatnonzero(codes == NEWLINE)
    if len(ends) <= FEWEST_BROKEN:
        return text
    starts = np.append(0, ends[:-1] + 1)
    firsts = codes[starts]
    records = np.cumsum(firsts == ord(RECORD_END[0]))
    stops = ends - (BLANKS[codes[ends - 1]] & (ends > starts))
    fillers = (stops - starts <= LONGEST_FILLER) & FILLERS[firsts] & FILLERS[codes[stops - 1]]
    rows = np.flatnonzero((stops > starts) & ~fillers & (firsts != ord(RECORD_END[0])))
    rows = rows[_worth_a_look(stops[rows] - starts[rows], ~ENDINGS[codes[stops[rows] - 1]], records[rows])]
    if not len(rows):
        return text

    pages = np.cumsum(firsts == FORM_FEED)
    apart = (np.diff(rows) > 2) & (np.diff(pages[rows]) == 0)  # some converters put a blank line after every line
    apart |= np.diff(records[rows]) > 0
    broken = _broken(codes, starts[rows], stops[rows], Windows(records[rows], REACH))
    joins = np.flatnonzero(broken[:-1] & ~apart)
    if not len(joins):
        return text
    return _join(text.split("\n"), rows[joins].tolist(), rows[joins + 1].tolist(), tally)


def _worth_a_look(lengths: Array, unfinished: Array, records: Array) -> Array:
    """The lines near several unfinished ones of like length. This spares most text the counting of its characters."""
    nearby = Windows(records, REACH)
    alike = unfinished & (lengths >= NARROWEST)
    pairs = np.zeros(len(lengths), bool)
    for step in (1, 2):  # a paragraph may have only two lines
        close = np.abs(lengths[step:] - lengths[:-step]) <= np.maximum(2 * SLACK * lengths[step:], 2)
        pairs[step:] |= close & alike[step:] & alike[:-step]
    suspects = nearby.sum(pairs) >= np.maximum(nearby.sizes // 3, 1)
    near: Array = nearby.sum(suspects) > 0
    return near


def _broken(codes: Array, starts: Array, stops: Array, nearby: Windows) -> Array:
    """Whether each of these lines, none of them empty, was broken at a margin."""
    lengths = stops - starts
    lines = Spans(codes, starts, stops)
    han = lines.count(SCRIPTS[lines.characters] == HAN)
    narrow = lines.count(lines.characters < WIDE)
    cell_edges = lines.count(CELL_EDGES[lines.characters])
    decimal_points = (lines.characters == ord(".")) & DIGITS[np.roll(lines.characters, -1)]
    sentences = lines.count(STOPS[lines.characters] & ~decimal_points)
    unfinished = ~ENDINGS[codes[stops - 1]]
    broken = np.zeros(len(starts), bool)
    for widths in (lengths, lengths - narrow / 2):  # by characters, or with Latin half as wide
        margins = _margins(widths)
        misses = np.abs(widths - margins)
        full = (misses <= np.maximum(SLACK * margins, 2)) & (margins >= NARROWEST) & (margins <= WIDEST)
        running_on = full & unfinished & (han > 0) & (cell_edges == 0)
        tight = running_on & (misses <= np.maximum(TIGHT * margins, 1))
        evident = nearby.sum(running_on) >= np.maximum(BROKEN_SHARE * nearby.sizes, 2 * nearby.sum(~full & unfinished))
        evident &= nearby.sum(tight) >= np.maximum(TIGHT_SHARE * nearby.sizes, FEWEST_BROKEN)
        evident &= nearby.sum(~full & (widths > margins)) <= nearby.sizes // REACH
        evident &= nearby.sum(sentences * (unfinished | (widths < SHORT * margins))) > 0
        broken |= running_on & (nearby.sum(evident) >= np.minimum(nearby.sizes, REACH) / 2)
    return broken


def _margins(widths: Array) -> Array:
    """The second greatest width nearby, since one line may be a long address."""
    return np.partition(sliding_window_view(np.pad(widths, REACH), 2 * REACH + 1), -2, axis=1)[:, -2]


def _join(lines: list[str], broken: list[int], following: list[int], tally: Counter[str]) -> str:
    """Move each following line up to its paragraph's first, and leave an empty one in its place."""
    paragraphs: dict[int, list[str]] = {}
    first_of: dict[int, int] = {}
    for row, next_row in zip(broken, following, strict=True):
        following_line = lines[next_row].removeprefix(_quotation(lines[row]))
        if OPENING.match(following_line):
            continue
        first = first_of[next_row] = first_of.get(row, row)
        pieces = paragraphs.setdefault(first, [lines[first].rstrip()])
        if piece := following_line.strip():
            between_words = SCRIPTS[ord(pieces[-1][-1])] == SCRIPTS[ord(piece[0])] == LATIN
            pieces.append(f" {piece}" if between_words else piece)
    for row in first_of:
        lines[row] = ""
    for row, pieces in paragraphs.items():
        lines[row] = "".join(pieces)
    note(tally, "wrapped lines joined", len(first_of))
    return "\n".join(lines)


def _quotation(line: str) -> str:
    match = QUOTATION.match(line)
    return match[0] if match else ""


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("wrapped", "joins the lines of hard-wrapped paragraphs", clean, order=60, batched=True)
