"""A product's longer names. The entry 小米11 would cut 小米11Pro within its Latin run, unless that is an entry too."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable

from ..arrays import code_points
from ..corpus.spellings import CONTEXT, Intrusion
from ..kernels.cut import ROUTE
from ..lexicon.dictionary import Dictionary
from .file import UserDictionary
from .syntax import NOT_HAN

MODEL = re.compile(rf"(?!{NOT_HAN.pattern})\S{{1,30}}[A-Za-z0-9]")
"""A Chinese brand with a number or letters."""
ADDITION = re.compile(
    rf"(?:[0-9](?=[A-Za-z])|[A-Za-z](?=[0-9]))([A-Za-z0-9]{{1,{CONTEXT - 2}}})(?![A-Za-z0-9]|\.[0-9])"
)
"""A word's last character, then letters after a number or a number after letters, up to the run's end."""
DOSE = re.compile(r"[0-9](?i:[mu]g|mcg|ml|iu|mmol)|\.[0-9]+g")
"""These show that a number is no part of a name: 泼尼松30mg."""


def models_in(file: UserDictionary | None) -> dict[str, str]:
    """The entries that may have editions, with their tags."""
    entries = map(file.entry, file.mixed_rows) if file else ()
    return {entry.word: entry.tag for entry in entries if MODEL.fullmatch(entry.word) and entry.frequency != 0}


def models_of(word: str, entries: Container[str]) -> list[str]:
    """The models among the entries that a word extends."""
    stems = (word[:length] for length in range(len(word)))
    return [stem for stem in stems if stem in entries and MODEL.fullmatch(stem)]


def editions_of(
    words: Container[str],
    intrusions: Iterable[Intrusion],
    stock: Dictionary,
    is_decided: Callable[[str], bool],
) -> dict[str, str]:
    """The editions that the text has of these words, each with the word that it extends.

    A word has none if the text also goes on from it in another way, as from 小米1 to 小米13, or to a name that the user
    has decided on.
    """
    longer: dict[str, set[str | None]] = defaultdict(set)
    for intrusion in intrusions:
        if intrusion.word in words and MODEL.fullmatch(intrusion.word):
            longer[intrusion.word].add(_edition(intrusion, stock))
    editions: dict[str, str] = {}
    for word, names in sorted(longer.items()):
        allowed = [name for name in names if name and not is_decided(name)]
        if len(allowed) == len(names):
            editions |= dict.fromkeys(sorted(allowed), word)
    return editions


def _edition(intrusion: Intrusion, stock: Dictionary) -> str | None:
    """It must cut no known word at either end, as 米10S would in 小米10S, and 魅族18T in 魅族18T恤."""
    before, word, after = intrusion
    if not (addition := ADDITION.match(word[-1] + after)):
        return None
    edition = word + addition[1]
    if word[-1].isdigit() and DOSE.search(edition):
        return None
    edges = stock.cut(code_points(f"{before}{word}{after}\n")) & ROUTE
    return edition if edges[len(before)] and edges[len(before) + len(edition)] else None
