"""The lines of a jieba dictionary that a result gives."""

import copy
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from ..lexicon.dictionary import Dictionary


@dataclass(frozen=True)
class Entries:
    """A result's words as a dictionary needs them: best first, and once for each spelling that the text uses."""

    frequencies: dict[str, int]
    """The calibrated frequency of each word that can go into a jieba dictionary."""
    withheld: dict[str, str]
    """The words that cannot, each with its reason."""
    counts: dict[str, int]
    """The count of each word that discovery lists, for the dictionaries of other programs."""
    tags: dict[str, str]
    """Every word's part of speech."""
    dictionary: Dictionary = field(repr=False, compare=False)
    """jieba's dictionary with the entries loaded. It is large, so a copy or a pickle lacks it."""
    rows: dict[str, str] = field(default_factory=dict)
    """For a further spelling or an edition, the word of its row: C位 for c位, and 小米11 for 小米11Pro."""
    editions: dict[str, str] = field(default_factory=dict)
    """For each edition, with or without a row of its own, the spelling that it extends."""
    shields: dict[str, list[str]] = field(default_factory=dict)
    """The entries without which an entry would cut into a Latin run: 小米11Pro for 小米11, and USB站 for B站."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "dictionary"}

    def lines(self) -> list[str]:
        """`word frequency tag` for each entry, without line ends."""
        return [f"{word} {frequency} {self.tags[word]}" for word, frequency in self.frequencies.items()]

    def of_rows(self, words: Container[str]) -> "Entries":
        """The entries of some rows, and their shields. Those need no new calibration."""
        kept = {word for word in [*self.tags, *self.withheld] if self.rows.get(word, word) in words}
        kept.update(shield for word in kept & self.shields.keys() for shield in self.shields[word])
        part = copy.copy(self)
        for name, table in vars(part).items():
            vars(part)[name] = {word: value for word, value in table.items() if word in kept}
        return part
