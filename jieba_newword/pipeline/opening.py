"""Read and clean: from the inputs to a run."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..corpus.cleaning import stripping
from ..corpus.corpus import encode_corpus
from ..corpus.lines import Lines
from ..corpus.sharding import read_lines
from ..errors import NewwordError
from ..plugin.descriptors import Reader
from ..reading.records import ReadOptions
from ..reading.sources import STANDARD_INPUT, Source, find_sources
from ..runtime.memory import Load, plan_budget
from ..runtime.workspace import Workspace
from ..userdict.file import UserDictionary, read_user_dictionary
from ..userdict.loading import load_ahead
from ..userdict.user_lists import UserLists
from ..writing.atomic import check_writable
from ..writing.outputs import STANDARD_OUTPUT, plan_outputs
from .kit import Kit
from .plan import make_plan
from .run import Run
from .settings import Settings

Find = Callable[[object], list[Source]]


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
    if settings.update and settings.verb != "explain" and not settings.dry_run:
        check_writable(settings.update)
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
            settings=portable,
            registry=kit.registry,
            plan=plan,
            workspace=workspace,
            lexicon=lexicon,
            model=kit.model,
            lists=lists,
            lines=lines,
            background=background,
            tally=tally,
            read=read,
            outputs=outputs,
        )
    except BaseException:
        workspace.close()
        raise


def _with_updated(lists: UserLists, path: Path | None) -> UserLists:
    """This file is read for each run, since the last one has added to it."""
    if path is None:
        return lists
    return replace(lists, updated=read_user_dictionary(path))
