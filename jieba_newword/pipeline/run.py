"""A run: one call's text, and what plugins may consult about it. All is checked before the long work starts."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ..corpus.cleaning import stripping
from ..corpus.corpus import LONGEST, Corpus, encode_corpus
from ..corpus.lines import Lines
from ..corpus.sharding import read_lines
from ..errors import NewwordError
from ..learning.model import Model
from ..lexicon.lexicon import Lexicon
from ..plugin.descriptors import Reader
from ..plugin.registry import Registry
from ..reading.records import ReadOptions
from ..reading.sources import STANDARD_INPUT, Source, find_sources
from ..runtime.memory import Load, plan_budget
from ..runtime.workspace import Workspace
from ..userdict.file import UserDictionary, read_user_dictionary
from ..userdict.loading import load_ahead
from ..writing.atomic import check_writable
from ..writing.outputs import STANDARD_OUTPUT, Output, plan_outputs
from .kit import Kit
from .plan import Plan, make_plan
from .settings import Settings
from .user_lists import UserLists

DEFAULT_LENGTH = 12
TINY_CORPUS, SMALL_CORPUS = 150_000, 4_000_000
"""Up to these many units the default minimum count is 2, and 3."""
STEADY_CORPUS = 200_000
"""Up to this many units a scorer's default threshold does not grow."""

Find = Callable[[object], list[Source]]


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

    def of_part(self, lines: Lines) -> "Run":
        """A run of its own on some of this one's lines, such as a window of time."""
        return replace(self, lines=lines)


@contextmanager
def open_run(
    kit: Kit,
    inputs: object,
    settings: Settings,
    arrange: Callable[[Find], list[Source]] | None = None,
    audited: UserDictionary | None = None,
) -> Iterator[Run]:
    """Read and clean the inputs. If the block fails the scratch files go at once; otherwise they last with the run.

    `arrange` replaces the plain list of the inputs' sources; it is handed the function that finds sources.
    `audited` is a dictionary that the run will load, and that the memory budget must hold.
    """
    if inputs is None and not arrange:
        raise NewwordError("the input is None: give a str of text, a Path, records or a data frame")
    plan = make_plan(settings, kit)
    lists = _with_updated(kit.lists_for(plan.cleaners), settings.update)
    tally = Counter[str]()
    written = [path for path in (*settings.output, settings.update) if path and path != STANDARD_OUTPUT]
    plain = ReadOptions(encoding=settings.encoding, skip_bad_bytes=settings.skip_bad_bytes)
    options = replace(plain, columns=settings.column, time_column=settings.time_column, id_column=settings.id_column)

    def find(given: object, options: ReadOptions = options) -> list[Source]:
        return find_sources(given, options, kit.registry.all(Reader), written, tally)

    sources = arrange(find) if arrange else find(inputs)
    others = [] if settings.background is None else find(settings.background, plain)
    if sum(source.name == STANDARD_INPUT for source in (*sources, *others)) > 1:
        raise NewwordError("standard input (-) is named twice, but can be read only once")
    named = [path.absolute() for path in settings.files]  # a program may change its folder before it saves
    read = (*named, *(source.path for source in (*sources, *others) if source.path))
    outputs = plan_outputs(settings.output, settings.format, kit.registry, read, settings.force)
    dictionary = audited or lists.updated
    load = Load(
        input_bytes=sum(source.size for source in sources),
        dictionary_lines=dictionary.content.count(b"\n") if dictionary else 0,
        listed_words=len(lists.known) + len(lists.blocked),
        links_words="importance" in plan.refined or (settings.verb == "keywords" and not settings.per_document),
    )
    budget = plan_budget(settings.memory, settings.jobs, load)
    workspace = Workspace(budget, settings.workdir, settings.scheduler, settings.progress)

    def read_and_clean(sources: list[Source], tally: Counter[str]) -> Lines:
        cleaners = (stripping(settings.strip), *plan.cleaners) if settings.strip else plan.cleaners
        return read_lines(sources, cleaners, workspace, tally, settings.keep_repeats, settings.per_document)

    try:
        workspace.announce("loading the dictionary")
        lexicon = kit.lexicon
        lines = read_and_clean(sources, tally)
        if lists.updated and budget.jobs > 1:  # only now, since reading needs the GIL as much as this does
            load_ahead(lists.updated, lexicon)
        background = None
        if settings.background is not None:
            noticed = Counter[str]()
            background = encode_corpus(read_and_clean(others, noticed), lexicon, workspace)
            tally.update({f"{phrase} in the background": count for phrase, count in noticed.items()})
            if not background.size:
                raise NewwordError("the --background has no text")
        # A run travels to workers, and its settings with a result.
        portable = replace(settings, scorer=plan.scorer.name, background=None, scheduler=None, progress=None)
        yield Run(
            portable, kit.registry, plan, workspace, lexicon, kit.model, lists, lines, background, tally, read, outputs
        )
    except BaseException:
        workspace.close()
        raise


def _with_updated(lists: UserLists, path: Path | None) -> UserLists:
    """This file is read for each run, since the last one has added to it."""
    if path is None:
        return lists
    check_writable(path)
    return replace(lists, updated=read_user_dictionary(path))
