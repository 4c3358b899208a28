"""What runs share, and none of them changes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from ..errors import NewwordError
from ..learning.model_file import load_model
from ..lexicon.lexicon import Lexicon, load_lexicon
from ..plugin.descriptors import Cleaner, Scorer, Statistic
from ..plugin.registry import Registry
from ..runtime.private import sweep
from ..userdict.user_lists import UserLists
from .settings import Settings, make_settings, several, word_sources
from .user_lists import read_user_lists


class Kit:
    """The plugins, the model, the user's word lists and the lexicon, with defaults for the runs that use them."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        known = word_sources(options.get("known"))
        block = word_sources(options.get("block"))
        self._defaults = {**options, "known": known, "block": block}
        defaults = make_settings(self._defaults)
        if isinstance(defaults.background, Iterator):  # every run reads it
            self._defaults["background"] = list(defaults.background)
        sweep(defaults.workdir)  # here too, as a run on a short text makes no folder
        self._main_dictionary = defaults.dict
        self.registry = Registry(several(options.get("plugins") or ()), defaults.option)
        self.statistics = _statistics(self.registry)
        """By the columns that they provide. Each scorer provides the column of its name."""
        self.model = load_model(defaults.model or options.get("model"))
        self.lists = read_user_lists(known, block, options.get("labels"))
        self._respelled: dict[tuple[str, ...], UserLists] = {}
        # A run's settings name only the files, and need not look through the words again.
        self._defaults.update(known=defaults.known, block=defaults.block, labels=defaults.labels)

    @cached_property
    def lexicon(self) -> Lexicon:
        """Loaded late, so that a mistake in the options is reported before the first run compiles."""
        return load_lexicon(self._main_dictionary)

    def lists_for(self, cleaners: Sequence[Cleaner]) -> UserLists:
        """The lists, spelled as the cleaned text is. They may be long, so that is not worked out for every call."""
        names = tuple(cleaner.name for cleaner in cleaners if cleaner.respells)
        if names not in self._respelled:
            self._respelled[names] = self.lists.respelled(cleaners)
        return self._respelled[names]

    def default(self, option: str) -> Any:
        """What the kit was given for it, or None."""
        return self._defaults.get(option)

    def settings(self, verb: str, options: Mapping[str, Any]) -> Settings:
        """A call's keywords, laid over the defaults."""
        given = {name: value for name, value in options.items() if value is not None}
        return make_settings(self._defaults | given, verb)


def _statistics(registry: Registry) -> dict[str, Statistic]:
    statistics: dict[str, Statistic] = {}
    for statistic in registry.all(Statistic):
        for column in statistic.provides:
            earlier = statistics.setdefault(column, statistic)
            if earlier is not statistic:
                raise NewwordError(f"the statistics {earlier.name} and {statistic.name} both give {column!r}")
    for scorer in registry.all(Scorer):
        column_of_scores = Statistic(scorer.name, scorer.summary, partial(_as_column, scorer), provides=(scorer.name,))
        statistics.setdefault(scorer.name, column_of_scores)
    return statistics


def _as_column(scorer: Scorer, table: Any) -> dict[str, object]:
    return {scorer.name: table.scored_by(scorer)}
