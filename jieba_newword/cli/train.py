"""`jieba-newword train`."""

from pathlib import Path
from typing import Any

import click

from . import options as shared
from .terminal import open_terminal, percent
from .typed import meant_path, with_wildcards

THE_PATHS = "PATH..."


@click.command(short_help="Teach the scorer from your decisions, or from segmented text.")
@shared.inputs()
@click.option("-o", "--output", required=True, type=shared.PATH, metavar="FILE", help="The model file to write.")
@click.option("--force", is_flag=True, help="Replace the output even if it is no model.")
@click.option(
    "--gold",
    is_flag=False,
    flag_value=THE_PATHS,
    metavar="[FILE]",
    help="Learn from segmented text instead of --labels. Without FILE, PATH itself is segmented.",
)
@click.option(
    "--features", default="full", metavar="full|classic", help="Adapt the shipped model, or fit the classic six."
)
@shared.discovery
def train(paths: list[Path] | None, gold: str | None, **options: Any) -> None:
    """Fit a model to --labels on the text that they came from, for `discover --model`.

    It reports how the new model does on labels that it has not seen, beside the shipped one.
    """
    from ..functions import train

    if gold == THE_PATHS and not paths:
        raise click.UsageError("Name the segmented text, after --gold or as PATH.")
    inputs = None if gold == THE_PATHS else paths
    segmented = paths if gold == THE_PATHS else gold and with_wildcards([meant_path(gold)])
    with open_terminal(options):
        done = train(inputs, gold=segmented, **options)
    unused = f" {done.unused:,} more could not be used." if done.unused else ""
    click.echo(f"Learned from {done.words:,} words and {done.non_words:,} non-words.{unused}")
    click.echo(f"{'':<28}true positive  true negative  precision")
    start = str(options["model"] or "shipped model")
    for name, rates in (("new model, cross-validated", done.trained), (start, done.shipped)):
        shares = percent(rates.true_positive), percent(rates.true_negative), percent(rates.precision)
        click.echo(f"{name:<28}{shares[0]:>13}{shares[1]:>15}{shares[2]:>11}")
    unit = options["unit"] or ("word" if gold else "all")
    usage = f"discover --model {options['output']}" + ("" if unit == "all" else f" --unit {unit}")
    click.echo(f"Wrote {options['output']}. Use it with `{usage}`.")
