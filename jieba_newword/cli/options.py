"""Options that several commands share. Their defaults are the API's: an option left out is not passed on."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from .typed import TypedPath, with_wildcards

F = TypeVar("F", bound=Callable[..., Any])
PATH = TypedPath()
EQUALS = re.compile("[=＝]")


def group(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _pairs(convert: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, tuple[str, ...]], object]:
    def parse(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, object]:
        try:
            return {name.strip(): convert(value) for name, value in (EQUALS.split(pair, maxsplit=1) for pair in values)}
        except ValueError:
            raise click.BadParameter(f"write it as {parameter.metavar}.") from None

    return parse


def _expanded(context: click.Context, parameter: click.Parameter, paths: tuple[Path, ...]) -> list[Path] | None:
    return with_wildcards(paths) or None


def files(name: str, help: str, metavar: str = "FILE") -> Callable[[F], F]:
    return click.option(name, type=PATH, multiple=True, metavar=metavar, callback=_expanded, help=help)


def inputs(required: bool = False, metavar: str = "PATH...") -> Callable[[F], F]:
    return click.argument("paths", nargs=-1, required=required, type=PATH, metavar=metavar, callback=_expanded)


def _switches(kind: str) -> Callable[[F], F]:
    on = f"Turn a {kind} on; `plugins` lists them. Repeatable."
    return group(
        click.option(f"--{kind}", multiple=True, metavar="NAME", help=on),
        click.option(f"--no-{kind}", multiple=True, metavar="NAME", help=f"Turn a {kind} off. Repeatable."),
    )


paths = inputs(required=True)
encoding = click.option("--encoding", metavar="NAME", help="The text's encoding, if it is not to be detected.")
column = click.option("--column", multiple=True, metavar="NAME", help="Read only this column or field. Repeatable.")
reading = group(
    column,
    encoding,
    click.option("--skip-bad-bytes", is_flag=True, help="Skip and count the bytes of a damaged file that are no text."),
    _switches("cleaner"),
    click.option("--strip", multiple=True, metavar="REGEX", help="Remove your own boilerplate. Repeatable."),
    click.option("--keep-repeats", is_flag=True, help="Count every line, even a copy of another."),
)
writing = group(
    click.option(
        "-o",
        "--output",
        type=PATH,
        multiple=True,
        metavar="FILE",
        help="Write here, in the format of the extension. Repeatable.",
    ),
    click.option(
        "--format",
        metavar="NAME",
        help="jieba, tsv, csv, jsonl, html, table, list, ik, hanlp, pkuseg, rime, idf, or a plugin's.",
    ),
    click.option("--update", type=PATH, metavar="FILE", help="Add the new words to this jieba dictionary."),
    click.option("--dry-run", is_flag=True, help="Show what --update would add, and leave its file as it is."),
    click.option("--force", is_flag=True, help="Replace an output even if it holds prose."),
)
selecting = group(
    click.option("--top", type=int, metavar="N", help="List the N best, whatever the default threshold."),
    click.option("--include-known", is_flag=True, help="Also list the words that jieba knows."),
    click.option("--tag", multiple=True, metavar="TAG", help="List only words with this tag, such as nr. Repeatable."),
    click.option("--no-tag", multiple=True, metavar="TAG", help="Leave out the words with this tag. Repeatable."),
    click.option("--importance", is_flag=True, help="Add TextRank importance, and mark the top keywords."),
    click.option("--sort", metavar="COLUMN", help="What orders the rows: score (default), count, or any column."),
    click.option("--show", multiple=True, metavar="COLUMN", help="Add a column, such as another scorer. Repeatable."),
)
candidates = group(
    click.option("--generator", metavar="NAME", help="ngram (default), tokens, or a plugin's."),
    click.option(
        "--min-count",
        type=int,
        metavar="N",
        help="The least count. Default: 2 or 3, rising slowly with the text.",
    ),
    click.option(
        "--max-len",
        type=int,
        metavar="N",
        help="The most characters in a word; a Latin run is one. Default: 12 a round.",
    ),
    click.option(
        "--rounds",
        type=int,
        metavar="N",
        help="With --generator tokens: cut again with the finds, to grow longer terms.",
    ),
    _switches("filter"),
)
ranking = group(
    click.option(
        "--scorer",
        metavar="NAME",
        help="model (default), ami_lw, entropy, av, nav, minmi3, pmi, frequency, or a plugin's.",
    ),
    click.option(
        "--unit",
        metavar="word|term|all",
        help="What the model looks for: words, terms of several words, or both (default).",
    ),
    _switches("refiner"),
    click.option("--model", type=PATH, metavar="FILE", help="A model from `train`, in place of the shipped one."),
    click.option("--threshold", type=float, metavar="X", help="The least score. Each scorer has its own default."),
    click.option(
        "--min",
        multiple=True,
        metavar="COLUMN=NUMBER",
        callback=_pairs(float),
        help="The least value of a column. Repeatable.",
    ),
    files("--background", "Ordinary text, for the phrase_probability column and scorer. Repeatable.", "PATH"),
    click.option(
        "--option",
        multiple=True,
        metavar="PLUGIN.NAME=VALUE",
        callback=_pairs(str),
        help="Set a plugin's option. Repeatable.",
    ),
)
main_dictionary = click.option(
    "--dict", type=PATH, metavar="FILE", help="Your own main dictionary, as for jieba.set_dictionary."
)
lists = group(
    main_dictionary,
    files("--known", "Words that you already have. Repeatable."),
    files("--block", "Words never to list. Repeatable."),
    click.option(
        "--labels",
        type=PATH,
        metavar="FILE",
        help="Your decisions: accepted words are always listed, rejected ones never.",
    ),
)
resources = group(
    click.option("--jobs", type=int, metavar="N", help="Threads. Default: one for each core."),
    click.option(
        "--memory", metavar="SIZE", help="The memory budget, such as 800M or 2G. Default: half of what is free."
    ),
    click.option(
        "--workdir",
        type=PATH,
        metavar="FOLDER",
        help="Where scratch files go. On a cluster, a folder that all workers see.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Run on the workers of this Dask scheduler."),
    click.option("--timings", is_flag=True, help="Also report the seconds that each stage took."),
    click.option("-q", "--quiet", is_flag=True, help="No progress and no summary."),
)
discovery = group(candidates, ranking, lists, reading, resources)
"""Everything that shapes the discovery within a command."""
