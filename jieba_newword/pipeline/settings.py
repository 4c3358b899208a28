"""The options of a run. The command line and the API share these names."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any

from ..corpus.corpus import LONGEST
from ..errors import NewwordError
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
CHOICES = {"unit": ("word", "term", "all"), "sort": ("score", "importance")}
FILES = ("dict", "labels", "update", "model", "workdir")
FILE_LISTS = ("known", "block", "output")
LISTS = (*FILE_LISTS, "column", "filter", "no_filter")


@dataclass(frozen=True)
class Settings:
    # Reading
    column: Sequence[str] = ()
    time_column: str | None = None
    encoding: str | None = None
    keep_repeats: bool = False

    # Candidates
    generator: str = "ngram"
    min_count: int | None = None
    max_len: int | None = None
    rounds: int = 1
    filter: Sequence[str] = ()
    no_filter: Sequence[str] = ()

    # Ranking
    scorer: str | Scorer | Callable[..., Any] = "model"
    model: Path | None = None
    unit: str = "all"
    top: int | None = None
    threshold: float | None = None
    min: Mapping[str, float] = field(default_factory=lambda: {})
    background: object = None
    importance: bool = False
    sort: str = "score"

    # What is known already
    dict: Path | None = None
    known: Sequence[Path] = ()
    include_known: bool = False
    block: Sequence[Path] = ()
    labels: Path | None = None

    # Writing
    output: Sequence[Path] = ()
    format: str | None = None
    update: Path | None = None

    # Plugins
    plugins: Sequence[object] = ()
    option: Mapping[str, object] = field(default_factory=lambda: {})

    # Resources
    jobs: int | None = None
    memory: str | int | None = None
    workdir: Path | None = None
    scheduler: object = None
    progress: Progress | None = None

    @property
    def files(self) -> list[Path]:
        """The files that options name."""
        return [path for path in (*self.known, *self.block, self.dict, self.labels, self.model, self.update) if path]

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            value = getattr(self, name)
            if value is not None and not (hasattr(value, "__index__") and least <= value <= most):
                span = f"of {least} or more" if value == 0 or most > 1e6 else f"from {least} to {most}"
                raise NewwordError(f"{_flag(name)} takes a whole number {span}, not {value!r}")
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise NewwordError(f"{_flag(name)} is one of {', '.join(choices)}, not {getattr(self, name)!r}")
        for value in (self.threshold or 0, *self.min.values()):
            if not hasattr(value, "__float__") or math.isnan(value):
                raise NewwordError(f"--threshold and --min take numbers, not {value!r}")
        for name in ("generator", "filter", "no_filter"):
            given = getattr(self, name)
            if any(callable(value) or isinstance(value, Descriptor) for value in (given if name in LISTS else [given])):
                raise NewwordError(f"{_flag(name)} takes a name: pass a Filter or a Generator of your own in `plugins`")
        if self.update == Path("-"):
            raise NewwordError("--update takes a file, not standard input or output")
        if self.rounds > 1 and self.generator == "ngram":
            raise NewwordError("--rounds needs --generator tokens; for longer n-grams raise --max-len")


def make_settings(options: Mapping[str, Any]) -> Settings:
    """Settings from keyword arguments. A list of one may be given bare, and an option's file as a string."""
    names = [setting.name for setting in fields(Settings)]
    values = {name: value for name, value in options.items() if value is not None}
    for name, value in values.items():
        if name not in names:
            raise NewwordError(f"there is no option {name!r}: try {', '.join(get_close_matches(name, names) or names)}")
        if name in LISTS:
            value = (value,) if isinstance(value, str) or not isinstance(value, Iterable) else tuple(value)
        files = value if name in FILE_LISTS else [value] if name in FILES else []
        if not all(isinstance(file, str | PathLike) for file in files):
            raise NewwordError(f"{name} takes a file's name: save what you have to a file first")
        if name in ("min", "option") and not isinstance(value, Mapping):
            raise NewwordError(f"{name} takes a mapping of names to values, not {value!r}")
        values[name] = tuple(map(Path, value)) if name in FILE_LISTS else Path(value) if name in FILES else value
    if "plugins" in values and not isinstance(values["plugins"], list | tuple):
        values["plugins"] = (values["plugins"],)
    return Settings(**values)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
