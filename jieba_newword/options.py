"""The keywords that programs pass, by concern: their types, and what each means.

They are the command line's options, with `_` for `-`. None stands for the default.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping, Set as AbstractSet
from difflib import get_close_matches
from functools import wraps
from os import PathLike
from typing import Annotated, Any, ParamSpec, TypeAlias, TypedDict, TypeVar, get_args

from .errors import NewwordError, naming_keywords
from .learning.model import Model
from .plugin.descriptors import Scorer
from .runtime.workspace import Progress

P = ParamSpec("P")
R = TypeVar("R")
File: TypeAlias = str | PathLike[str]
Names: TypeAlias = str | Iterable[str]
Words: TypeAlias = File | AbstractSet[str] | Mapping[str, object]


class Loading(TypedDict, total=False):
    """What a `Miner` loads once."""

    dict: Annotated[File | None, "Your own main dictionary, as for `jieba.set_dictionary`."]
    known: Annotated[Words | Iterable[Words] | None, "Words that you have already: files, a set or a mapping."]
    block: Annotated[Words | Iterable[Words] | None, "Words never to list: files, a set or a mapping."]
    labels: Annotated[Words | None, "Your decisions: a file, a mapping of words to True or False, or a set to accept."]
    model: Annotated[File | Model | None, "A model from `train`, or its file, in place of the shipped one."]
    plugins: Annotated[object, "Modules, objects with hooks, or descriptors."]
    option: Annotated[Mapping[str, object] | None, 'Options of plugins, such as `{"ami_lw.s": 2}`.']


class ReadingOptions(TypedDict, total=False):
    column: Annotated[Names | int | Iterable[int] | None, "Read only these columns or fields."]
    encoding: Annotated[str | None, "The text's encoding, if it is not to be detected."]
    skip_bad_bytes: Annotated[bool | None, "Skip and count the bytes of a damaged file that are no text."]
    cleaner: Annotated[Names | None, "Cleaners to turn on."]
    no_cleaner: Annotated[Names | None, "Cleaners to turn off."]
    strip: Annotated[Names | None, "Regular expressions for boilerplate to remove."]
    keep_repeats: Annotated[bool | None, "Count a repeated line each time."]


class FindingOptions(TypedDict, total=False):
    generator: Annotated[str | None, "`ngram`, the default, `tokens`, or a plugin's."]
    min_count: Annotated[int | None, "The least count. By default 2 or 3, rising slowly with the text."]
    max_len: Annotated[int | None, "The most characters in a word. A run of Latin letters is one."]
    rounds: Annotated[int | None, "With the generator `tokens`: how often to cut again with the finds."]
    filter: Annotated[Names | None, "Filters to turn on."]
    no_filter: Annotated[Names | None, "Filters to turn off."]
    scorer: Annotated[str | Scorer | Callable[..., Any] | None, "A scorer's name, a `Scorer`, or a function."]
    refiner: Annotated[Names | None, "Refiners to turn on."]
    no_refiner: Annotated[Names | None, "Refiners to turn off."]
    unit: Annotated[str | None, "What the model looks for: `word`, `term`, or `all`, the default."]
    threshold: Annotated[float | None, "The least score. Each scorer has its own default."]
    min: Annotated[Mapping[str, float] | None, 'The least values of columns, such as `{"count": 3}`.']
    background: Annotated[object, "Ordinary text, given as the inputs are, for `phrase_probability`."]


class Resources(TypedDict, total=False):
    jobs: Annotated[int | None, "Threads. By default one for each core."]
    memory: Annotated[str | int | None, "The memory budget, such as `800M`. By default half of what is free."]
    workdir: Annotated[File | None, "Where scratch files go."]
    scheduler: Annotated[object, "A Dask scheduler's address, or a `Client`."]
    progress: Annotated[Progress | None, "A function of a stage's name, the tasks done and the tasks in all."]


class Discovery(ReadingOptions, FindingOptions, Resources, total=False):
    """What shapes the discovery within any verb."""


class Keeping(TypedDict, total=False):
    top: Annotated[int | None, "List this many of the best, whatever the default threshold."]
    update: Annotated[File | None, "A jieba dictionary that you keep, and that gains the new words."]


class Selecting(Keeping, total=False):
    include_known: Annotated[bool | None, "Also list the words that jieba knows."]
    importance: Annotated[bool | None, "Add the columns `importance` and `keyword`."]
    sort: Annotated[str | None, "The column that orders the rows. By default `score`."]
    show: Annotated[Names | None, "Further columns to compute, such as other scorers."]
    tag: Annotated[Names | None, "List only the words with these tags, such as `nr`."]
    no_tag: Annotated[Names | None, "Leave out the words with these tags."]


class Writing(TypedDict, total=False):
    output: Annotated[File | Iterable[File] | None, "Files to write. They are checked before the work."]
    format: Annotated[str | None, "The format, if the extension does not give it."]
    force: Annotated[bool | None, "Replace an output even if it holds prose."]
    dry_run: Annotated[bool | None, "Leave the `update` dictionary as it is."]


def takes_keywords(function: Callable[P, R]) -> Callable[P, R]:
    """Check a function's `**options: Unpack[...]`, and spell them out for `help` and for a notebook's completion."""
    signature = inspect.signature(function)
    *named, options = signature.parameters.values()
    (keywords,) = get_args(options.annotation)
    described = {name: get_args(annotation) for name, annotation in keywords.__annotations__.items()}
    spelled_out = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, (kind, _) in described.items()
    ]
    valid = {*described, *(parameter.name for parameter in named)}

    name = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    @wraps(function)
    def checked(*arguments: P.args, **given: P.kwargs) -> R:
        if unknown := given.keys() - valid:
            raise _unknown(name, min(unknown), list(described))
        with naming_keywords():
            return function(*arguments, **given)

    meanings = [f"    {name}: {meaning}" for name, (_, meaning) in described.items()]
    checked.__doc__ = "\n".join([inspect.getdoc(function) or "", "", "Keywords:", *meanings])
    vars(checked)["__signature__"] = signature.replace(parameters=[*named, *spelled_out])
    return checked


def _unknown(verb: str, name: str, valid: list[str]) -> NewwordError:
    if name in Loading.__annotations__:
        return NewwordError(f"{name!r} is loaded once: give it to Miner(), not to its method {verb}")
    return NewwordError(f"{verb} has no option {name!r}: try {', '.join(get_close_matches(name, valid) or valid)}")
