"""What a plugin hands over: named, frozen descriptions of its functions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Option:
    """A keyword argument of a plugin's function, set with `--option PLUGIN.NAME=VALUE`. Its default gives its type."""

    name: str
    default: bool | int | float | str
    summary: str


@dataclass(frozen=True)
class Descriptor:
    kind: ClassVar[str]

    name: str
    summary: str
    function: Callable[..., Any]
    requires: tuple[str, ...] = ()
    """The columns that the function reads, checked before the work starts."""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Reader(Descriptor):
    """`function(document)` yields the records of one file."""

    kind = "reader"
    extensions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cleaner(Descriptor):
    """`function(text, tally)` returns a record's text, cleaned, and counts in `tally` what it removed."""

    kind = "cleaner"
    default: bool = True
    order: int = 50
    """Lower runs first."""


@dataclass(frozen=True)
class Generator(Descriptor):
    """`function(run)` returns the candidates: a list of words, or `Candidates` with columns already known."""

    kind = "generator"
    provides: tuple[str, ...] = ()
    """The columns that only this generator gives."""


@dataclass(frozen=True)
class Statistic(Descriptor):
    """`function(table)` returns a mapping with one array for each column in `provides`."""

    kind = "statistic"
    provides: tuple[str, ...] = ()
    shown: bool = True
    """False for working columns, which results leave out."""


@dataclass(frozen=True)
class Filter(Descriptor):
    """`function(table)` returns True for each row to keep."""

    kind = "filter"
    late: bool = False
    """A late filter sees the scored rows together, best first. The others see one block, before scoring."""
    default: bool = True
    order: int = 50
    """Lower runs first, so that cheap filters spare the dear ones work."""


@dataclass(frozen=True)
class Scorer(Descriptor):
    """`function(table)` returns one score a row: higher is better, and NaN rejects the row."""

    kind = "scorer"
    threshold: float = float("-inf")
    """The least score listed when the user gives neither `--threshold` nor `--top`."""
    growth: float = 0.0
    """How much that threshold rises each time a corpus of over 200,000 units grows tenfold, as most scores do."""
    shows: tuple[str, ...] = ()
    """Further columns that this scorer's results carry."""


@dataclass(frozen=True)
class Sink(Descriptor):
    """`function(result, stream)` writes a result to a text stream."""

    kind = "sink"
    extensions: tuple[str, ...] = ()
    check: Callable[[], object] | None = None
    """Called before the work starts, to raise if the sink cannot run: say, for want of a library."""
