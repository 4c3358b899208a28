"""What PDFium tells of one page."""

import re
from contextlib import closing
from typing import Any, NamedTuple

HYPHEN_MARK = "\ufffe"
"""What PDFium gives for a hyphen at the end of a line."""
REPEATED = re.compile(r"([\u3400-\u9fff])(?=\1)")
"""Not the rare characters beyond these, which PDFium counts as two in one place."""
SAMPLE = 100
"""About so many of a page's characters tell whether its fonts can be read."""
LONGEST_STAMP = 40
"""In characters. A repeated word counts once, and all numbers are alike."""
SCAN_SHARE = 0.25
"""Of its page, a scan covers at least so much, and a logo less."""


class Page(NamedTuple):
    text: str
    stamp: frozenset[str] = frozenset()
    """The words of a page that is a picture with only a few, such as a scanner's name."""
    garbled: bool = False
    """Its fonts do not say which characters they draw, so it has no text."""


def read_page(page: Any) -> Page:
    """Closed at once, since the garbage collector would do so outside the reader's lock."""
    with closing(page), closing(page.get_textpage()) as layer:
        if _is_garbled(layer):
            return Page("", garbled=True)
        text = _without_shadows(layer).replace(HYPHEN_MARK, "").strip()
        words = frozenset(re.sub(r"\d+", "0", text).split())
        is_stamp = sum(map(len, words)) <= LONGEST_STAMP and _has_large_picture(page)
        return Page(text, words) if is_stamp else Page(text)


def _is_garbled(layer: Any) -> bool:
    from pypdfium2 import raw

    count = layer.count_chars()
    sample = range(0, count, count // SAMPLE + 1)
    drawn = [index for index in sample if not raw.FPDFText_IsGenerated(layer, index)]
    unmapped = sum(raw.FPDFText_HasUnicodeMapError(layer, index) == 1 for index in drawn)
    return 2 * unmapped > len(drawn)


def _without_shadows(layer: Any) -> str:
    """PDFium drops a character that is drawn over its like, but not one that is spelled out in an `ActualText`.

    Chromium spells out each character whose glyph a radical shares, such as 力 and 行.
    """
    text: str = layer.get_text_range()
    return REPEATED.sub(lambda match: "" if _lies_under_next(layer, text[: match.start()]) else match[0], text)


def _lies_under_next(layer: Any, before: str) -> bool:
    """Of the character that follows this text."""
    from pypdfium2 import raw

    place = len(before.encode("utf-16-le")) // 2  # as PDFium counts
    indices = [raw.FPDFText_GetCharIndexFromTextIndex(layer, place + step) for step in (0, 1)]
    if min(indices) < 0:
        return False
    (left, bottom, right, top), (next_left, next_bottom, _, _) = map(layer.get_charbox, indices)
    width = right - left
    height = max(top - bottom, width)  # 一 is flat
    return bool(abs(next_left - left) < width / 2 and abs(next_bottom - bottom) < height / 2)


def _has_large_picture(page: Any) -> bool:
    from pypdfium2 import raw

    width, height = page.get_size()
    boxes = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return any((right - left) * (top - bottom) >= SCAN_SHARE * width * height for left, bottom, right, top in boxes)
