"""A run: everything that plugins may consult, checked and opened before the long work starts."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..corpus.corpus import LONGEST, Corpus, encode_corpus
from ..corpus.lines import Lines, read_lines
from ..errors import NewwordError
from ..learning.model import Model, load_model
from ..lexicon.lexicon import Lexicon, load_lexicon
from ..plugin.descriptors import Cleaner, Filter, Generator, Reader, Scorer, Statistic
from ..plugin.registry import Registry
from ..reading.records import ReadOptions
from ..reading.sources import STANDARD_INPUT, Source, find_sources
from ..runtime.memory import plan_budget
from ..runtime.workspace import Workspace
from ..writing.outputs import STANDARD_OUTPUT, Output, plan_outputs
from .settings import Settings
from .user_lists import UserLists, read_user_lists

DEFAULT_LENGTH = 8
TINY_CORPUS, SMALL_CORPUS = 150_000, 4_000_000
"""Up to these many units the default minimum count is 2, and 3."""
STEADY_CORPUS = 200_000
"""Up to this many units a scorer's default threshold does not grow."""
TREND_COLUMNS = ("baseline_count", "texts", "baseline_texts", "size", "baseline_size", "ratio", "new_to_period")
"""What only `hot` gives a scorer."""


@dataclass(frozen=True)
class Plan:
    """The plugins that the settings choose."""

    generator: Generator
    scorer: Scorer
    filters: tuple[Filter, ...]
    statistics: dict[str, Statistic]
    """By the columns that they provide."""


@dataclass
class Run:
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
    """What reading skipped or noticed, for the summary."""
    read: tuple[Path, ...]
    """The files that the run has read, which no output may replace."""
    outputs: list[Output]

    @cached_property
    def corpus(self) -> Corpus:
        return encode_corpus(self.lines, self.lexicon, self.workspace)

    @property
    def min_count(self) -> int:
        size = self.corpus.size
        return self.settings.min_count or (2 if size <= TINY_CORPUS else round(3 * max(1, size / SMALL_CORPUS) ** 0.4))

    @property
    def max_len(self) -> int:
        return self.settings.max_len or min(DEFAULT_LENGTH * self.settings.rounds, LONGEST)

    @property
    def default_threshold(self) -> float:
        scorer = self.plan.scorer
        return scorer.threshold + round(scorer.growth * math.log10(max(1, self.corpus.size / STEADY_CORPUS)), 1)

    def uses_filter(self, name: str) -> bool:
        return any(chosen.name == name for chosen in self.plan.filters)


@contextmanager
def open_run(
    inputs: object,
    settings: Settings,
    arrange: Callable[[Callable[[object], list[Source]]], list[Source]] | None = None,
) -> Iterator[Run]:
    """Read the inputs. If the block fails the scratch files go at once; otherwise they last as long as the run.

    `arrange` replaces the plain list of the inputs' sources; it is handed the function that finds sources.
    """
    registry, tally = Registry(_plugins(settings), settings.option), Counter[str]()
    model = load_model(settings.model)
    plan = _plan(settings, registry, model)
    lists = read_user_lists(settings)
    options = ReadOptions(tuple(settings.column), settings.time_column, settings.encoding)
    written = [path for path in (*settings.output, settings.update) if path and path != STANDARD_OUTPUT]

    def find(given: object, options: ReadOptions = options) -> list[Source]:
        return find_sources(given, options, registry.all(Reader), written, tally)

    sources = arrange(find) if arrange else find(inputs)
    others = [] if settings.background is None else find(settings.background, ReadOptions(encoding=settings.encoding))
    if sum(source.name == STANDARD_INPUT for source in (*sources, *others)) > 1:
        raise NewwordError("standard input (-) is named twice, but can be read only once")
    read = (*settings.files, *(source.path for source in (*sources, *others) if source.path))
    outputs = plan_outputs(settings.output, settings.format, registry, read)
    budget = plan_budget(settings.memory, settings.jobs, sum(source.size for source in sources))
    workspace = Workspace(budget, settings.workdir, settings.scheduler, settings.progress)
    try:
        workspace.announce("loading the dictionary")
        lexicon = load_lexicon(settings.dict)
        cleaners = sorted((found for found in registry.all(Cleaner) if found.default), key=lambda found: found.order)
        lines, background = read_lines(sources, cleaners, workspace, tally, settings.keep_repeats), None
        if settings.background is not None:
            background = encode_corpus(
                read_lines(others, cleaners, workspace, tally, settings.keep_repeats), lexicon, workspace
            )
            if not background.size:
                raise NewwordError("the --background has no text")
        portable = replace(settings, background=None, scheduler=None, progress=None)  # a run travels to workers
        yield Run(portable, registry, plan, workspace, lexicon, model, lists, lines, background, tally, read, outputs)
    except BaseException:
        workspace.close()
        raise


def _plugins(settings: Settings) -> Sequence[object]:
    scorer: Any = settings.scorer
    if isinstance(scorer, str):
        return settings.plugins
    return [*settings.plugins, scorer if isinstance(scorer, Scorer) else Scorer("custom", "a function", scorer)]


def _plan(settings: Settings, registry: Registry, model: Model) -> Plan:
    name = settings.scorer if isinstance(settings.scorer, str) else getattr(settings.scorer, "name", "custom")
    generator, scorer = registry.get(Generator, settings.generator), registry.get(Scorer, name)
    if set(scorer.requires) & set(TREND_COLUMNS):
        raise NewwordError(f"the scorer {name} ranks a rise over time, not new words: use `hot --trend-scorer {name}`")
    added, removed = ([registry.get(Filter, name) for name in names] for names in (settings.filter, settings.no_filter))
    filters = [
        found
        for found in sorted(registry.all(Filter), key=lambda found: found.order)
        if (found.default or found in added) and found not in removed
        if not (found.name == "known" and settings.include_known)
    ]
    statistics: dict[str, Statistic] = {}
    for statistic in registry.all(Statistic):
        for column in statistic.provides:
            if statistics.setdefault(column, statistic) is not statistic:
                raise NewwordError(
                    f"the statistics {statistics[column].name} and {statistic.name} both give {column!r}"
                )

    shown = sorted({"score", *generator.provides, *(name for name, source in statistics.items() if source.shown)})
    needs = {f"the {user.kind} {user.name}": user.requires for user in (scorer, *filters, *statistics.values())}
    needs |= {"--min": tuple(settings.min), f"the model {settings.model}": (*model.features, *model.screen)}
    for user, columns in needs.items():
        if missing := [column for column in columns if column not in statistics and column not in shown]:
            raise NewwordError(
                f"{user} needs the column {missing[0]!r}, which nothing gives: there are {', '.join(shown)}"
            )
    if settings.background is None and "phrase_probability" in (*scorer.requires, *settings.min):
        raise NewwordError("phrase probability needs a corpus of ordinary text: give one with --background")
    return Plan(generator, scorer, tuple(filters), statistics)
