"""A run's options, checked and with their defaults. `options.py` says what each means."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Set as AbstractSet
from dataclasses import dataclass, field, fields
from numbers import Number
from os import PathLike
from pathlib import Path
from typing import Any

from ..corpus.corpus import LONGEST
from ..errors import NewwordError
from ..learning.model import Model
from ..plugin.descriptors import Descriptor, Scorer
from ..runtime.workspace import Progress

MOST_ROUNDS = 8
RANGES = {
    "top": (1, math.inf),
    "min_count": (1, 1 << 62),
    "max_len": (2, LONGEST),
    "rounds": (1, MOST_ROUNDS),
    "jobs": (1, 4096),
}
UNITS = ("word", "term", "all")
RESULT_COLUMNS = {"word", "score"}
"""A mapping with these keys is a result's row or its columns, whose names would pass for words."""
SWITCHES = ("cleaner", "no_cleaner", "filter", "no_filter", "refiner", "no_refiner")


@dataclass(frozen=True)
class _Loaded:
    """The files that a `Miner` has loaded. What it was given in memory is in `run.lists` and `run.model` alone."""

    dict: Path | None = None
    known: tuple[Path, ...] = ()
    block: tuple[Path, ...] = ()
    labels: Path | None = None
    model: Path | None = None
    option: Mapping[str, object] = field(default_factory=lambda: {})


@dataclass(frozen=True)
class _Reading:
    column: tuple[str, ...] = ()
    time_column: str | None = None
    id_column: str | None = None
    encoding: str | None = None
    skip_bad_bytes: bool = False
    cleaner: tuple[str, ...] = ()
    no_cleaner: tuple[str, ...] = ()
    strip: tuple[str, ...] = ()
    keep_repeats: bool = False
    per_document: bool = False


@dataclass(frozen=True)
class _Finding:
    generator: str = "ngram"
    min_count: int | None = None
    max_len: int | None = None
    rounds: int = 1
    filter: tuple[str, ...] = ()
    no_filter: tuple[str, ...] = ()
    scorer: str | Scorer | Callable[..., Any] = "model"
    """Plugins see its name."""
    refiner: tuple[str, ...] = ()
    no_refiner: tuple[str, ...] = ()
    unit: str = "all"
    threshold: float | None = None
    min: Mapping[str, float] = field(default_factory=dict)
    background: object = None


@dataclass(frozen=True)
class _Selecting:
    top: int | None = None
    update: Path | None = None
    include_known: bool = False
    importance: bool = False
    sort: str = "score"
    show: tuple[str, ...] = ()
    tag: tuple[str, ...] = ()
    no_tag: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Writing:
    output: tuple[Path, ...] = ()
    format: str | None = None
    force: bool = False
    dry_run: bool = False


@dataclass(frozen=True)
class _Resources:
    jobs: int | None = None
    memory: str | int | None = None
    workdir: Path | None = None
    scheduler: object = None
    progress: Progress | None = None


@dataclass(frozen=True)
class Settings(_Loaded, _Reading, _Finding, _Selecting, _Writing, _Resources):
    """Every option of a run, under its keyword's name."""

    verb: str = "discover"

    @property
    def files(self) -> list[Path]:
        """The files that options name."""
        return [path for path in (*self.known, *self.block, self.dict, self.labels, self.model, self.update) if path]

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that options name."""
        return (*self.min, *self.show, self.sort, *(["tag"] if self.tag or self.no_tag else []))

    @property
    def has_tagger(self) -> bool:
        """Turning the refiner off is the user's way to run without the tagger's network."""
        return "tagger" not in self.no_refiner

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            value = getattr(self, name)
            if value is not None and not (hasattr(value, "__index__") and least <= value <= most):
                span = f"of {least} or more" if value == 0 or most > 1e6 else f"from {least} to {most}"
                raise NewwordError(f"{flag_of(name)} takes a whole number {span}, not {value!r}")
        if self.unit not in UNITS:
            raise NewwordError(f"--unit is one of {', '.join(UNITS)}, not {self.unit!r}")
        check_number("threshold", self.threshold or 0)
        for value in self.min.values():
            check_number("min", value)
        if self.update == Path("-"):
            raise NewwordError("--update takes a file, not standard input or output")
        if self.format and not self.output:
            raise NewwordError("--format needs a file to write: name it with -o")
        if self.dry_run and not self.update:
            raise NewwordError("--dry-run shows what --update would add: name the dictionary with it")
        if self.rounds > 1 and self.generator == Settings.generator:
            raise NewwordError("--rounds needs `--generator tokens`; for longer n-grams raise --max-len")


def make_settings(options: Mapping[str, Any], verb: str = "discover") -> Settings:
    """Settings from keywords. Those that only their verb reads are passed over."""
    given = {name: options[name] for name in NAMES if options.get(name) is not None}
    values = {name: CONVERTERS.get(name, _as_it_is)(name, value) for name, value in given.items()}
    return Settings(verb=verb, **values)


def several(value: object) -> tuple[Any, ...]:
    """A list of one may be given bare."""
    return (value,) if isinstance(value, str) or not isinstance(value, Iterable) else tuple(value)


def word_sources(value: object) -> tuple[Any, ...]:
    """The files and the collections of words that an option names."""
    sources = (value,) if holds_words(value) else several(() if value is None else value)
    if any(isinstance(source, Mapping) and source.keys() >= RESULT_COLUMNS for source in sources):
        raise NewwordError("a result's rows or columns are no word list: give set(result.words)")
    if isinstance(value, AbstractSet) and (strays := [item for item in sources if isinstance(item, Number)]):
        raise NewwordError(f"a set of words holds {strays[0]}, which is no word: drop a column's blanks and numbers")
    return sources


def holds_words(value: object) -> bool:
    """A set or a mapping of strings holds words. A list of strings names files."""
    return isinstance(value, AbstractSet | Mapping) and all(isinstance(word, str) for word in value)


def check_number(name: str, value: Any) -> None:
    if not hasattr(value, "__float__") or math.isnan(value):
        raise NewwordError(f"{flag_of(name)} takes a number, not {value!r}")


def _as_it_is(name: str, value: Any) -> Any:
    return value


def file_path(name: str, value: object) -> Path:
    if not isinstance(value, str | PathLike):
        raise NewwordError(f"{flag_of(name)} takes a file's name, not a value of type {type(value).__name__}")
    return Path(value)


def _files(name: str, value: object) -> tuple[Path, ...]:
    return tuple(file_path(name, file) for file in several(value))


def _word_files(name: str, value: object) -> tuple[Path, ...]:
    return _files(name, [source for source in word_sources(value) if not holds_words(source)])


def _labels_file(name: str, value: object) -> Path | None:
    return None if holds_words(value) else file_path(name, value)


def _model_file(name: str, value: object) -> Path | None:
    if isinstance(getattr(value, "model", None), Model):
        raise NewwordError("--model takes a training's `model`, not the training")
    return None if isinstance(value, Model) else file_path(name, value)


def _mapping(name: str, value: object) -> object:
    if not isinstance(value, Mapping):
        raise NewwordError(f"{flag_of(name)} takes a mapping of names to values, not {value!r}")
    return dict(value)


def _name(name: str, value: object) -> str:
    if callable(value) or isinstance(value, Descriptor):
        raise NewwordError(f"{flag_of(name)} takes a name: pass a descriptor of your own in `plugins`")
    return str(value)


def names_of(name: str, value: object) -> tuple[str, ...]:
    return tuple(_name(name, item) for item in several(value))


def listed_names(name: str, value: object) -> tuple[str, ...]:
    """Names that hold no comma or space may also be given as one string: `nr,ns`."""
    return tuple(re.findall(r"[^\s,，、]+", " ".join(names_of(name, value))))


def _patterns(name: str, value: object) -> tuple[str, ...]:
    for pattern in several(value):
        if not isinstance(pattern, str):
            raise NewwordError(f"{flag_of(name)} takes a regular expression as a string, not {pattern!r}")
        try:
            re.compile(pattern)
        except re.error as error:
            message = f"{flag_of(name)} takes a regular expression, and {pattern!r} is none: {error}"
            raise NewwordError(message) from None
    return several(value)


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


NAMES = [setting.name for setting in fields(Settings) if setting.name != "verb"]
CONVERTERS: dict[str, Callable[[str, Any], Any]] = {
    **dict.fromkeys(("dict", "update", "workdir"), file_path),
    **dict.fromkeys(("known", "block"), _word_files),
    **dict.fromkeys(("min", "option"), _mapping),
    **dict.fromkeys(("generator", "sort", "time_column", "id_column"), _name),
    **dict.fromkeys(("column", *SWITCHES), names_of),
    **dict.fromkeys(("show", "tag", "no_tag"), listed_names),
    "labels": _labels_file,
    "model": _model_file,
    "output": _files,
    "strip": _patterns,
}
