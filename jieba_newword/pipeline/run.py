"""A run: one call's text, and what plugins may consult about it. All is checked before the long work starts."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..corpus.corpus import LONGEST, Corpus, encode_corpus
from ..corpus.lines import Lines
from ..learning.model import Model
from ..lexicon.lexicon import Lexicon
from ..plugin.registry import Registry
from ..runtime.workspace import Workspace
from ..userdict.user_lists import UserLists
from ..writing.outputs import Output
from .plan import Plan
from .settings import Settings

DEFAULT_LENGTH = 12
TINY_CORPUS, SMALL_CORPUS = 150_000, 4_000_000
"""Up to these many units the default minimum count is 2, and 3."""
STEADY_CORPUS = 200_000
"""Up to this many units a scorer's default threshold does not grow."""


@dataclass(frozen=True, eq=False)
class Run:
    """One call of a verb. Plugins reach it as `table.run`, and sinks as `result.run`."""

    settings: Settings
    registry: Registry
    plan: Plan
    workspace: Workspace
    lexicon: Lexicon
    model: Model
    lists: UserLists
    lines: Lines
    background: Corpus | None
    tally: Counter[str]
    """What reading and cleaning skipped or noticed, for the summary."""
    read: tuple[Path, ...]
    """The files that the run has read, which no output may replace."""
    outputs: list[Output]

    @cached_property
    def corpus(self) -> Corpus:
        return encode_corpus(self.lines, self.lexicon, self.workspace)

    @cached_property
    def accepted(self) -> dict[str, str]:
        """Each accepted label, and the same word in the letter case in which this text lists it."""
        labels = self.lists.accepted
        return dict(zip(labels, self.corpus.vocabulary.respell(labels), strict=True)) if labels else {}

    @property
    def min_count(self) -> int:
        if self.settings.min_count:
            return self.settings.min_count
        if self.corpus.size <= TINY_CORPUS:
            return 2
        growth: float = max(1, self.corpus.size / SMALL_CORPUS) ** 0.4
        return round(3 * growth)

    @property
    def max_len(self) -> int:
        return self.settings.max_len or min(DEFAULT_LENGTH * self.settings.rounds, LONGEST)

    @property
    def default_threshold(self) -> float:
        """The scorer's, for a corpus of this size."""
        tenfolds = math.log10(max(1, self.corpus.size / STEADY_CORPUS))
        return self.plan.scorer.threshold + round(self.plan.scorer.growth * tenfolds, 1)

    @property
    def background_columns(self) -> list[str]:
        """The columns that compare the text with its background, if it has one."""
        return [name for name, source in self.plan.statistics.items() if source.needs_background and self.background]

    def uses_filter(self, name: str) -> bool:
        return any(chosen.name == name for chosen in self.plan.filters)
