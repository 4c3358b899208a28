"""A product's longer names. The entry 小米11 would cut 小米11Pro within its Latin run, unless that is an entry too."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from ..corpus.spellings import CONTEXT, Intrusion

REST_OF_RUN = re.compile(r"[A-Za-z0-9]*(?:\.[0-9]+)?")
NEW_PART = re.compile(r"[0-9][A-Za-z]|[A-Za-z][0-9]")
"""An edition mostly adds letters to a number, or a number to letters."""
USES_PER_STRAY = 10
"""Other additions must be rare, as a price typed without a space is. 小米1 is unsafe beside 小米13."""


def editions_of(counts: Mapping[str, int], intrusions: Iterable[Intrusion], blocked: Collection[str]) -> dict[str, str]:
    """Each edition that the text has of a Chinese brand's model, with the word that it extends."""
    additions: dict[str, list[str]] = defaultdict(list)
    for _, word, after in intrusions:
        if word in counts and not word[0].isascii() and (addition := _addition(after)):
            additions[word].append(addition)
    editions: dict[str, str] = {}
    for word, added in sorted(additions.items()):
        strays = sum(not NEW_PART.match(word[-1] + addition) for addition in added)
        if strays * USES_PER_STRAY <= counts[word]:
            editions |= {word + addition: word for addition in sorted(added) if word + addition not in counts}
    lower = {word.lower() for word in blocked} if editions else set()
    return {edition: word for edition, word in editions.items() if edition.lower() not in lower}


def _addition(after: str) -> str:
    """The rest of a Latin run, or nothing if it may go on beyond what an intrusion keeps."""
    found = REST_OF_RUN.match(after)
    return found[0] if found and found.end() + len(".0") <= CONTEXT else ""
