"""One character has many spellings. A PDF gives the radical ⼩ for 小, and web pages hide characters between others."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from jieba_newword import HAN, SCRIPTS, Array, Cleaner, code_points, hookimpl, to_text

from ._text import character_set, note

DECOMPOSED = (
    (0x2E80, 0x2FD5), (0x3038, 0x303A), (0xF900, 0xFAD9), (0x2F800, 0x2FA1D),  # radicals and compatibility ideographs
    (0xFF10, 0xFF19), (0xFF21, 0xFF3A), (0xFF41, 0xFF5A), (0x1D400, 0x1D7FF),  # full-width and mathematical Latin
)  # fmt: skip
LOOKALIKES = (
    "⺁厂 ⺇几 ⺎兀 ⺏尣 ⺐尢 ⺒巳 ⺓幺 ⺛旡 ⺝月 ⺠民 ⺩王 ⺬示 ⺽臼 ⻁虎 ⻄西 "
    "⻅见 ⻆角 ⻉贝 ⻊足 ⻋车 ⻑長 ⻓长 ⻔门 ⻗雨 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻡首 ⻢马 ⻣骨 ⻤鬼 "
    "⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫斉 ⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻱龜 ⻲亀 ⼾户 "
    "＋+ －- ．. ＆& ＃# ＠@ ＿_ ‐- ‑- µμ"
)
"""Those that Unicode does not decompose, or not to the character that is meant."""
SPACES = "\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f"
DOTS = "•‧・･∙⋅"
"""Each is typed for the · of a foreign name, and has other uses too."""
INVISIBLE = (
    (0x08, 0x08), (0x7F, 0x7F), (0xAD, 0xAD), (0x34F, 0x34F), (0x180E, 0x180E), (0x200B, 0x200F), (0x202A, 0x202E),
    (0x2060, 0x2069), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF), (0xE0100, 0xE01EF),
)  # fmt: skip
"""Input methods leave the first two behind. Other control characters may part fields, as Hive's U+0001 does."""
JOINER = 0x200D
EMOJI_STYLES = 0xFE0E, 0xFE0F
EMOJI = 0x2600, 0x27BF, 0x1F000, 0x1FAFF


@cache
def _tables() -> tuple[Array, Array]:
    """The usual form of each unusual code point, which is 0 for an invisible one, and whether each is unusual."""
    usual = {odd: unicodedata.normalize("NFKC", odd)[0] for odd in _characters(DECOMPOSED)}
    usual |= {pair[0]: pair[1] for pair in LOOKALIKES.split()}
    usual |= dict.fromkeys(SPACES, " ") | dict.fromkeys(DOTS, "·") | dict.fromkeys(_characters(INVISIBLE), "\0")
    forms = np.zeros(len(SCRIPTS), np.uint32)  # pages that are never touched cost nothing
    forms[list(map(ord, usual))] = list(map(ord, usual.values()))
    return forms, character_set("".join(odd for odd, form in usual.items() if odd != form))


def _characters(ranges: Iterable[tuple[int, int]]) -> list[str]:
    return [chr(code) for first, last in ranges for code in range(first, last + 1)]


def clean(text: str, tally: Counter[str]) -> str:
    forms, unusual = _tables()
    codes = code_points(text)
    places = np.flatnonzero(unusual.take(codes))
    if not len(places):
        return text
    places = places[~_meant(codes, places)]
    usual = forms[codes[places]]
    if "⼾" in text and text.count("這") + text.count("們") > text.count("这") + text.count("们"):
        usual[codes[places] == ord("⼾")] = ord("戶")
    codes[places] = usual
    invisible = places[usual == 0]
    note(tally, "characters folded to their usual form", len(places) - len(invisible))
    note(tally, "invisible characters removed", len(invisible))
    return to_text(np.delete(codes, invisible) if len(invisible) else codes)


def _meant(codes: Array, places: Array) -> Array:
    """A dot that is not between Han characters, and the joiner or the style of an emoji."""
    before, after = codes[places - 1], codes.take(places + 1, mode="clip")
    in_name = (SCRIPTS[before] == HAN) & (SCRIPTS[after] == HAN)
    in_emoji = np.searchsorted(EMOJI, after, "right") % 2 == 1
    meant: Array = (np.isin(codes[places], code_points(DOTS)) & ~in_name) | ((codes[places] == JOINER) & in_emoji)
    meant |= np.isin(codes[places], EMOJI_STYLES) & (SCRIPTS[before] != HAN)
    return meant


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    summary = "folds radicals, compatibility ideographs and full-width Latin, and removes invisible characters"
    yield Cleaner("characters", summary, clean, order=20, batched=True, respells=True)
