"""The words that the user has already decided on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from ..corpus.cleaning import respelled
from ..plugin.descriptors import Cleaner
from .file import UserDictionary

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
