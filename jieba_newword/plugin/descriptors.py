"""What a plugin hands over: named, frozen descriptions of its functions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar, get_args

from ..errors import NewwordError

NAME_FIELDS = ("requires", "provides", "shows", "hides", "extensions")
Scope: TypeAlias = Literal["candidates", "window", "rises"]


@dataclass(frozen=True)
class Option:
    """A keyword argument of a plugin's function, set with `--option PLUGIN.NAME=VALUE`. Its default gives its type."""

    name: str
    default: bool | int | float | str
    summary: str

    def __post_init__(self) -> None:
        if self.default is None:
            raise NewwordError(f"the option {self.name} needs a default that gives its type, not None")


@dataclass(frozen=True)
class Effect:
    """What one feature did to a word's score, for `explain`."""

    feature: str
    value: float
    typical: float
    """The mean among this corpus's candidates."""
    log_odds: float
    """How far the score would fall, on average, if this feature alone had another candidate's value."""


Explain = Callable[[Any, Any], Iterable[Effect | str]]
"""From the table of one word, and a table of other candidates to compare it with: effects, and remarks as sentences."""


def _always(settings: object) -> bool:
    return True


@dataclass(frozen=True)
class Descriptor:
    kind: ClassVar[str]

    name: str
    summary: str
    function: Callable[..., Any]
    requires: tuple[str, ...] = ()
    """The columns that the function reads, checked before the work starts."""
    options: tuple[Option, ...] = ()
    overrides: bool = field(default=False, kw_only=True)
    """Whether it takes its name, and its extensions, from any other plugin that has them."""

    def __post_init__(self) -> None:
        """`("count")` lacks its comma, and a list is as good as a tuple."""
        for name in vars(self).keys() & NAME_FIELDS:
            given = getattr(self, name)
            names = (given,) if isinstance(given, str) else tuple(given)
            object.__setattr__(self, name, tuple(map(str.lower, names)) if name == "extensions" else names)
        if isinstance(self.options, Option):
            object.__setattr__(self, "options", (self.options,))


@dataclass(frozen=True, kw_only=True)
class Step(Descriptor):
    """One of several that run in turn, and that the user can turn on or off by name."""

    default: bool = True
    order: int = 50
    """Lower runs first."""
    applies: Callable[[Any], bool] = _always
    """From the run's settings: whether it is on by default in that run."""


@dataclass(frozen=True)
class Reader(Descriptor):
    """`function(document)` yields the records of one file."""

    kind = "reader"
    extensions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cleaner(Step):
    """`function(text, tally)` returns a record's text, cleaned, and counts in `tally` what it removed."""

    kind = "cleaner"
    batched: bool = False
    """Given many records at once, parted by RECORD_END, which it must keep."""
    respells: bool = False
    """It changes how words are spelled, so the words that the user names go through it too, a line each."""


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
    needs_background: bool = False
    """Whether it compares the text with the `background`. A result carries its columns whenever there is one."""


@dataclass(frozen=True)
class Filter(Step):
    """`function(table)` returns True for each row to keep."""

    kind = "filter"
    late: bool = False
    """A late filter sees the scored rows together, best first. The others see one block, before scoring."""
    scope: Scope = "candidates"
    """The other two are for `hot`: the words that a window is cut into, and those words once their rise is scored."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.scope not in get_args(Scope):
            raise NewwordError(f"the filter {self.name} has the scope {self.scope!r}, not one of {get_args(Scope)}")


@dataclass(frozen=True)
class Scorer(Descriptor):
    """`function(table)` returns one score a row: higher is better, and NaN or False rejects the row."""

    kind = "scorer"
    threshold: float = float("-inf")
    """The least score listed when the user gives neither `--threshold` nor `--top`."""
    growth: float = 0.0
    """How much that threshold rises each time a corpus of over 200,000 units grows tenfold, as most scores do."""
    shows: tuple[str, ...] = ()
    """Further columns that this scorer's results carry."""
    explain: Explain | None = None


@dataclass(frozen=True)
class Refiner(Step):
    """`function(table)` sees the whole shortlist, best first, and returns an array for each column in `provides`."""

    kind = "refiner"
    provides: tuple[str, ...] = ()
    """With `score` among them, it replaces the score."""
    hides: tuple[str, ...] = ()
    """Those of them that are working columns, which results leave out."""
    admits: Callable[[Any], Any] | None = None
    """From a scored block: True for each row that it wants on the shortlist, whatever the threshold and `top` say."""
    explain: Explain | None = None


@dataclass(frozen=True)
class Sink(Descriptor):
    """`function(result, stream)` writes a result to a text stream."""

    kind = "sink"
    extensions: tuple[str, ...] = ()
    check: Callable[[], object] | None = None
    """Called before the work starts, to raise if the sink cannot run: say, for want of a library."""
    gather: Callable[[Any], object] | None = None
    """Takes what the sink needs from a result's text. `result.gathered(gather)` then works after pickling too."""


Format = TypeVar("Format", Reader, Sink)


def by_extension(formats: Iterable[Format], filename: str) -> Format | None:
    """The one whose extension fits the most of the name: `.chat.json` comes before `.json`."""
    name = filename.lower()
    fitting = {ending: found for found in formats for ending in found.extensions if name.endswith(ending)}
    return fitting[max(fitting, key=len)] if fitting else None
