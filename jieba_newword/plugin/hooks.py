"""The hooks. Each is called once for a `Miner`, and returns descriptors."""
# mypy: disable-error-code="empty-body"

from collections.abc import Iterable

import pluggy

from .descriptors import Cleaner, Filter, Generator, Reader, Refiner, Scorer, Sink, Statistic

PROJECT = "jieba_newword"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


@hookspec
def newword_readers() -> Iterable[Reader]:
    """File formats to read."""


@hookspec
def newword_cleaners() -> Iterable[Cleaner]:
    """Ways to mend text before it is mined."""


@hookspec
def newword_generators() -> Iterable[Generator]:
    """Ways to propose candidates."""


@hookspec
def newword_statistics() -> Iterable[Statistic]:
    """Columns, computed when something asks for them."""


@hookspec
def newword_filters() -> Iterable[Filter]:
    """Reasons to drop a candidate."""


@hookspec
def newword_scorers() -> Iterable[Scorer]:
    """Ways to rank candidates."""


@hookspec
def newword_refiners() -> Iterable[Refiner]:
    """Second looks at the shortlist."""


@hookspec
def newword_sinks() -> Iterable[Sink]:
    """File formats to write."""
