"""Text to units.

A unit is 32 bits: a number, and flags for how jieba cuts there. The number is 0 for a boundary, the code point
of a Han character or a link, or a place in the corpus's vocabulary for what is spelled out, such as a run of Latin
letters. A link is the hyphen of 歼-20 or the dot of 马克·吐温: a boundary that a string may cross.
"""

import numpy as np

from ..arrays import Array, code_points
from .cut import ROUTE, TOKEN, is_alphanumeric
from .fingerprints import EMPTY, extend
from .native import kernel
from .signatures import Matrix, Vector, helper

OTHER, HAN, LATIN, LINK = range(4)
"""Scripts. LATIN is all that is spelled out in runs: digits, Greek letters and Roman numerals too."""
HYPHEN, DOT = map(ord, "-·")
LAST_LINK = 0xFF
"""Unit numbers up to this one are boundaries or links."""
FIRST_SPELLED = 0x34000
NUMBER_BITS = 27
NUMBER = (1 << NUMBER_BITS) - 1
STOCK_START, TOKEN_START, ROUTE_START, STRAY, GLUE = (1 << bit for bit in range(NUMBER_BITS, 32))
"""A token of stock jieba starts here. In simplified script: a token starts; a dictionary word starts; the character
is left alone by the dictionary, and is not (STRAY) or is (GLUE) a function word."""

HAN_RANGES = (
    (0x2E80, 0x2FD5), (0x3005, 0x3005), (0x3007, 0x3007), (0x3021, 0x3029), (0x3038, 0x303B),
    (0x3400, 0x4DBF), (0x4E00, 0x9FFF), (0xF900, 0xFAD9), (0x20000, FIRST_SPELLED - 1),
)  # fmt: skip
LATIN_RANGES = (
    (0x30, 0x39), (0x41, 0x5A), (0x61, 0x7A), (0xB5, 0xB5), (0xC0, 0xD6), (0xD8, 0xF6), (0xF8, 0x24F), (0x391, 0x3A9),
    (0x3B1, 0x3C9), (0x1E00, 0x1EFF), (0x2160, 0x217F), (0xFF10, 0xFF19), (0xFF21, 0xFF3A), (0xFF41, 0xFF5A),
)  # fmt: skip
SCRIPTS = np.zeros(0x110000, np.uint8)
for _script, _ranges in ((HAN, HAN_RANGES), (LATIN, LATIN_RANGES)):
    for _first, _last in _ranges:
        SCRIPTS[_first : _last + 1] = _script
LOWER = np.arange(len(SCRIPTS), dtype=np.uint32)
"""Each code point, with the letters in lower case."""
for _code in np.flatnonzero(SCRIPTS == LATIN).tolist():
    LOWER[_code] = ord(chr(_code).lower()[0])

_PLUS, _SHARP, _SLASH = map(ord, "+#/")
_NINE = ord("9")
_INNER_SIGNS = code_points("-._&")
_LINKS = code_points("-·")
_OF_NAME, _OF_ADDRESS = 1, 2
_SIGNS = np.zeros(LAST_LINK + 1, np.uint8)
"""The few characters whose surroundings need a look. Every address has a dot or a colon."""
_SIGNS[[*_INNER_SIGNS, *_LINKS, _PLUS, _SHARP, _SLASH]] = _OF_NAME
_SIGNS[code_points(".:")] = _OF_ADDRESS
_ROUND_ADDRESS = code_points('"(),<>[]')
_SHARP_LETTERS = code_points("CFcf")
_AFTER_SUFFIX = code_points('\n”」』》"）)，。、；的')
_DOMAIN_ENDINGS = np.array([int.from_bytes(ending, "big") for ending in b"com cn org net edu gov".split()], np.uint32)
_WWW, _NET = int.from_bytes(b"www", "big"), int.from_bytes(b"net", "big")
_CAPITAL_N = ord("N")


@helper
def _is_among(code: int, members: Array) -> bool:
    """numba's `in` would be compiled again for each kind of tuple."""
    found = False
    for member in range(len(members)):
        found |= members[member] == code
    return found


@helper
def _in_address(code: int) -> bool:
    return 32 < code < 127 and not _is_among(code, _ROUND_ADDRESS)


@helper
def _is_address(text: Array, start: int, stop: int) -> bool:
    """Whether this ASCII run has "://", "www.", a dot after an @ that follows a name, or a common domain ending."""
    label, after_dot, after_at = 0, False, False
    for position in range(start, stop + 1):
        code = np.int64(text[position]) if position < stop else np.int64(0)
        if is_alphanumeric(code):  # type: ignore[arg-type]
            label = (label << 8 | code | 32) & 0xFFFFFFFF  # type: ignore[assignment]
            continue
        is_framework = label == _NET and text[position - 3] == _CAPITAL_N  # ASP.NET
        if after_dot and label and (after_at or (_is_among(label, _DOMAIN_ENDINGS) and not is_framework)):
            return True
        if code == 46 and label == _WWW:
            return True
        if code == 58 and position + 2 < stop and text[position + 1] == 47 and text[position + 2] == 47:
            return True
        after_dot, after_at, label = code == 46 and label != 0, after_at or (code == 64 and position > start), 0
    return False


@helper
def _hide_address(text: Array, scripts: Array, position: int) -> int:
    """Make OTHER of the ASCII run round this position if it is an address, and return the run's end."""
    start = stop = position
    while start and _in_address(text[start - 1]):
        start -= 1
    while stop < len(text) and _in_address(text[stop]):
        stop += 1
    if stop - start > 3 and _is_address(text, start, stop):
        for inner in range(start, stop):
            scripts[inner] = OTHER
    return stop


@helper
def _joins_letters(text: Array, position: int) -> bool:
    """Whether a sign between two runs is that of A/B or T+0, and not that of CPU/GPU, C/C++ or 1/2."""
    sign, beyond = text[position], text[position + 2]
    if is_alphanumeric(text[max(position - 2, 0)]) or is_alphanumeric(beyond):
        return False
    lettered = max(text[position - 1], text[position + 1]) > _NINE
    return bool(lettered and (sign == _PLUS or (sign == _SLASH and beyond != _PLUS)))


@helper
def _script_of_sign(text: Array, scripts: Array, position: int) -> int:
    """What a sign is that follows a unit."""
    sign, following = text[position], text[position + 1]
    before, after = scripts[position - 1], scripts[position + 1]
    if (
        before == LATIN and after == LATIN and (_is_among(sign, _INNER_SIGNS) or _joins_letters(text, position))
    ):  # Wi-Fi, 4.0
        return LATIN
    if after != OTHER and _is_among(sign, _LINKS):  # 马克·吐温, 歼-20, α-淀粉酶
        return LINK
    if sign == _PLUS:  # C++ and “互联网+”, but not 鸡蛋+牛奶
        doubled = before == LATIN and (following == _PLUS or text[position - 1] == _PLUS)
        return LATIN if doubled or _is_among(following, _AFTER_SUFFIX) else OTHER
    if sign == _SHARP and _is_among(text[position - 1], _SHARP_LETTERS) and scripts[max(position - 2, 0)] != LATIN:
        return LATIN
    return OTHER


@kernel
def _read_in_context(text: Vector[np.uint32], table: Vector[np.uint8], scripts: Vector[np.uint8]) -> None:
    for position in range(len(text)):
        scripts[position] = table[np.uint64(min(text[position], len(table) - 1))]
    judged = 0
    for position in range(len(text)):
        if position >= judged and _SIGNS[np.uint64(min(text[position], LAST_LINK))] == _OF_ADDRESS:
            judged = _hide_address(text, scripts, position)
    for position in range(1, len(text) - 1):
        if _SIGNS[np.uint64(min(text[position], LAST_LINK))] and scripts[position - 1] != OTHER:
            scripts[position] = _script_of_sign(text, scripts, position)


def scripts_of(text: Array) -> Array:
    """Each character's script where it stands. URLs and e-mail addresses are OTHER; a name's sign is LATIN or LINK.

    The text starts and ends with a line end.
    """
    scripts = np.empty(len(text), np.uint8)
    _read_in_context(text, SCRIPTS, scripts)
    return scripts


@kernel
def encode(
    text: Vector[np.uint32],
    scripts: Vector[np.uint8],
    stock: Vector[np.uint8],
    plain: Vector[np.uint8],
    glue: Vector[np.bool_],
    by_token: bool,
    units: Vector[np.uint32],
    spelled: Matrix[np.int64],
) -> tuple[int, int]:
    """Write the units, from the marks of the `stock` cut and of the cut in `plain` script; return how many of each.

    A row of `spelled` is a unit still to be numbered: its position, its span in the text, and its fingerprint.
    The text ends with a boundary.
    """
    start = written = spellings = 0
    while start < len(text):
        at, script = np.uint64(start), scripts[np.uint64(start)]
        stop = start + 1
        if script == LATIN or (by_token and script != OTHER):
            while scripts[np.uint64(stop)] != OTHER:
                if not (scripts[stop - 1] == scripts[stop] == LATIN or (by_token and not stock[stop] & TOKEN)):
                    break
                stop += 1
        unit = STOCK_START | TOKEN_START | ROUTE_START
        if script != OTHER:
            unit = STOCK_START * (stock[at] & TOKEN != 0)
            unit |= TOKEN_START * (plain[at] & TOKEN != 0) | ROUTE_START * (plain[at] & ROUTE != 0)
            if script == HAN and stop == start + 1:
                is_alone = plain[at] & plain[np.uint64(stop)] & ROUTE != 0
                unit |= text[at] | is_alone * (STRAY + (GLUE - STRAY) * glue[text[at]])
            elif script == LINK and stop == start + 1:
                unit |= text[at]
            else:
                fingerprint = EMPTY
                for position in range(start, stop):
                    fingerprint = extend(fingerprint, text[position])
                spelled[spellings, 0], spelled[spellings, 1] = written, start
                spelled[spellings, 2], spelled[spellings, 3] = stop, fingerprint
                spellings += 1
        units[np.uint64(written)] = unit
        start, written = stop, written + 1
    return written, spellings


@kernel
def tally_units(units: Vector[np.uint32], tally: Matrix[np.int64]) -> None:
    """Count each unit in the row of its number: in the second column if it is left alone, and else in the first."""
    for place in range(len(units)):
        tally[np.uint64(units[place] & NUMBER), np.uint64(units[place] >= STRAY)] += 1  # GLUE is the only higher bit
