"""A product's longer names. The entry 小米11 would cut 小米11Pro within its Latin run, unless that is an entry too."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable

from ..corpus.spellings import CONTEXT, Intrusion

ADDITION = re.compile(
    rf"(?:[0-9](?=[A-Za-z])|[A-Za-z](?=[0-9]))([A-Za-z0-9]{{1,{CONTEXT - 2}}})(?![A-Za-z0-9]|\.[0-9])"
)
"""A word's last character, then letters after a number or a number after letters, up to the run's end."""


def editions_of(
    words: Container[str], intrusions: Iterable[Intrusion], known: Container[str], blocked: Collection[str]
) -> dict[str, str]:
    """The editions that the text has of a Chinese brand's model, each with the word that it extends.

    A word has none if the text also goes on from it in another way, as from 小米1 to 小米13, or to a name that the user
    has decided on.
    """
    longer: dict[str, set[str | None]] = defaultdict(set)
    for _, word, after in intrusions:
        if word in words and not word[0].isascii():
            addition = ADDITION.match(word[-1] + after)
            longer[word].add(word + addition[1] if addition else None)
    unwanted = {word.lower() for word in blocked} if longer else set()
    editions: dict[str, str] = {}
    for word, names in sorted(longer.items()):
        allowed = [name for name in names if name and name not in known and name.lower() not in unwanted]
        if len(allowed) == len(names):
            editions |= {name: word for name in sorted(allowed) if name not in words}
    return editions
