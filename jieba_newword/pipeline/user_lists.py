"""The words that the user has already decided on."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from ..corpus.cleaning import respelled
from ..errors import NewwordError
from ..kernels.route import LONGEST_WORD
from ..plugin.descriptors import Cleaner
from ..reading.labels import Label, read_labels
from ..reading.wordlists import read_words
from ..userdict.file import UserDictionary
from .settings import holds_words, word_sources

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class UserLists:
    known: frozenset[str]
    blocked: frozenset[str]
    """Rejected words too."""
    labels: Mapping[str, bool]
    """Whether each labelled word is accepted."""
    tags: Mapping[str, str]
    """The tags that the user has chosen for labelled words."""
    updated: UserDictionary | None = None
    """The dictionary that the run adds to."""

    @cached_property
    def accepted(self) -> tuple[str, ...]:
        return tuple(word for word in self.labels if word not in self.blocked)

    @cached_property
    def blocked_in_lower_case(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.blocked))

    def accepts(self, word: str) -> bool:
        """A label holds for the letter cases that have none of their own, since a list shows only one."""
        return word not in self.blocked and word.lower() in self._accepted_in_lower_case

    def tag_of(self, word: str) -> str | None:
        """So does a tag."""
        return self.tags.get(word) or self._tags_in_lower_case.get(word.lower())

    def has(self, word: str) -> bool:
        """Whether the user's own dictionaries have this very spelling."""
        return word in self.known or word in (self.updated or ())

    def respelled(self, cleaners: Sequence[Cleaner]) -> "UserLists":
        """With the words as these cleaners leave them in the text."""

        def members(words: frozenset[str]) -> frozenset[str]:
            written = list(words)
            cleaned = respelled(written, cleaners)
            return words if cleaned is written else frozenset(cleaned)

        def keys(table: Mapping[str, T]) -> dict[str, T]:
            return dict(zip(respelled(list(table), cleaners), table.values(), strict=True))

        accepted = keys(dict.fromkeys(self.accepted, True))  # to reject Ｃ位 is not to take back C位
        blocked = members(self.blocked).difference(accepted)
        return UserLists(members(self.known), blocked, keys(self.labels) | accepted, keys(self.tags))

    @cached_property
    def _accepted_in_lower_case(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.accepted))

    @cached_property
    def _tags_in_lower_case(self) -> dict[str, str]:
        return {word.lower(): tag for word, tag in self.tags.items() if word not in self.blocked}


def read_user_lists(known: object, block: object, labels: Any) -> UserLists:
    """Each is files, or words in memory."""
    labelled = _labels(labels)
    if overlong := [word for word in labelled if len(word) > LONGEST_WORD]:
        raise NewwordError(f"--labels: {overlong[0][:20]}... is no word: it has over {LONGEST_WORD} characters")
    decisions = {word: label.accepted for word, label in labelled.items() if label.accepted is not None}
    tags = {word: label.tag for word, label in labelled.items() if label.tag}
    rejected = [word for word, accepted in decisions.items() if not accepted]
    blocked = frozenset([*_words(block), *rejected])
    return UserLists(frozenset(_words(known)), blocked, decisions, tags)


def _words(option: object) -> Iterator[str]:
    for source in word_sources(option):
        if holds_words(source):
            yield from source
        elif isinstance(source, str) and not os.path.exists(source):
            raise NewwordError(f"cannot read {source}: there is no such file; give the words themselves as a set")
        else:
            yield from read_words(Path(source))


def _labels(labels: Any) -> dict[str, Label]:
    if labels is None:
        return {}
    if not holds_words(labels):
        return read_labels(Path(labels))
    if not isinstance(labels, Mapping):
        return dict.fromkeys(sorted(labels), Label(True))
    if unclear := [word for word, label in labels.items() if label not in (True, False)]:
        raise NewwordError(f"--labels maps each word to True or False, not {unclear[0]} to {labels[unclear[0]]!r}")
    return {word: Label(bool(label)) for word, label in labels.items()}
