"""A candidate's forms: as text, as units, and as the characters that the dictionary is asked about."""

import re
from collections.abc import Iterator
from itertools import compress

import numpy as np

from jieba_newword import FIRST_SPELLED, Array, Statistic, Table, hookimpl, lengths_of

NUMBER, QUANTITY, LETTER, CAPITALS, LATIN = map(ord, "01xXw")
"""What stands for a Latin run: digits; digits and a unit of measure; one letter; an abbreviation; anything else."""
_NUMBER = re.compile(r"\d[-.\d]*\+?")
_AMOUNT = r"(?:[kmμunc]?[gmlLs]|pg|[mμunp]?mol|IU|(?<=000)U)"
"""After a small number, U may as well be a model's: 小米11U."""
_DOSING = r"(?:q[dnw]|qod|q\d\d?h|[btq]id|prn|po|im|iv|ivgtt)*"
_OTHER_UNIT = r"(?:[kK][gm]|[KMGT]i?B|[kMG]?Hz|min|h|cc|px|k?[WV]|mAh|kWh|mmHg|[kM]Pa|kcal|rpm|ppm|dB|st|nd|rd|th)"
_PERIOD = r"Q[1-4]|H[12]"
_QUANTITY = re.compile(f"{_NUMBER.pattern}(?:{_AMOUNT}{_DOSING}|{_OTHER_UNIT}|{_PERIOD})")
_QUANTITY_IN_ANY_CASE = re.compile(_QUANTITY.pattern, re.IGNORECASE)


def _stand_in(run: str) -> int:
    if _NUMBER.fullmatch(run):
        return NUMBER
    if _QUANTITY.fullmatch(run):
        return QUANTITY
    return LETTER if len(run) == 1 else CAPITALS if run.isupper() else LATIN


def characters(table: Table) -> dict[str, Array]:
    """One code point a unit: Han in simplified script, and a stand-in for each Latin run."""
    units, vocabulary = table["units"], table.run.corpus.vocabulary
    spelled = units >= FIRST_SPELLED
    runs, which = np.unique(units[spelled], return_inverse=True)
    forms = list(map(vocabulary.spell, runs.tolist()))
    plain = table.run.lexicon.simplify.take(units, mode="clip")
    plain[spelled] = np.array(list(map(_stand_in, forms)), np.uint32)[which]

    by_case = np.zeros_like(spelled)  # 5g is a quantity and 5G a name, so each row's own spelling decides
    by_case[spelled] = np.array([bool(_QUANTITY_IN_ANY_CASE.fullmatch(form)) for form in forms], bool)[which]
    if by_case.any():
        rows = by_case.any(axis=1)
        own_forms = compress(vocabulary.runs(units[rows]), by_case[rows][spelled[rows]])
        plain[by_case] = list(map(_stand_in, own_forms))
    return {"characters": plain}


def word(table: Table) -> dict[str, Array]:
    return {"word": table.run.corpus.vocabulary.words(table["units"])}


def units(table: Table) -> dict[str, Array]:
    return {"units": table.run.corpus.vocabulary.units(table["word"])}


def length(table: Table) -> dict[str, Array]:
    return {"length": lengths_of(table["units"])}


def title_count(table: Table) -> dict[str, Array]:
    return {"title_count": table.run.corpus.count_as_titles(table["units"])}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    yield Statistic("word", "the candidate as the text spells it", word, ("units",), provides=("word",))
    yield Statistic("units", "one zero-padded row of unit numbers", units, ("word",), provides=("units",), shown=False)
    yield Statistic("length", "the number of units", length, ("units",), provides=("length",))
    summary = "how often the text has it in 《》"
    yield Statistic("title_count", summary, title_count, ("units",), provides=("title_count",), shown=False)
    summary = "one row of simplified code points, with 0 1 x X w standing for kinds of Latin run"
    yield Statistic("characters", summary, characters, ("units",), provides=("characters",), shown=False)
