"""The words that the user has already decided on."""

from dataclasses import dataclass
from typing import Any

import ahocorasick

from ..errors import NewwordError
from ..kernels.cut import LONGEST_WORD
from ..reading.labels import read_labels
from ..reading.wordlists import read_words
from ..userdict.file import UserDictionary, read_user_dictionary
from ..writing.atomic import check_writable
from .settings import Settings


@dataclass(frozen=True)
class UserLists:
    known: Any
    """An Aho-Corasick automaton of the words in the `known` files."""
    blocked: frozenset[str]
    accepted: tuple[str, ...]
    updated: UserDictionary | None
    labels: dict[str, bool]
    """The decisions in the `labels` file."""


def read_user_lists(settings: Settings) -> UserLists:
    known = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
    for path in settings.known:
        for word in read_words(path):
            known.add_word(word)
    known.make_automaton()
    labels = read_labels(settings.labels) if settings.labels else {}
    if overlong := [word for word in labels if len(word) > LONGEST_WORD]:
        raise NewwordError(
            f"{settings.labels}: {overlong[0][:20]}... is no word: it has over {LONGEST_WORD} characters"
        )
    if settings.update:
        check_writable(settings.update)
    blocked = {word for path in settings.block for word in read_words(path)}
    blocked |= {word for word, accepted in labels.items() if not accepted}
    return UserLists(
        known,
        frozenset(blocked),
        tuple(word for word in labels if word not in blocked),
        read_user_dictionary(settings.update) if settings.update else None,
        labels,
    )
