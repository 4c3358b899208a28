"""`jieba-newword evaluate`."""

import json
import math
from pathlib import Path
from typing import Any

import click

from ..writing.text import printable
from . import options as shared
from .terminal import open_terminal, percent

FIGURES = ("f1_before", "f1_after", "f1_gain", "entries", "precision", "recall")
SHOWN_WORDS = 30


@click.command(short_help="Measure what a dictionary does to jieba's cut of segmented text.")
@shared.paths
@click.option("--userdict", required=True, type=shared.PATH, metavar="FILE", help="The user dictionary to judge.")
@shared.main_dictionary
@shared.column
@shared.encoding
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def evaluate(paths: list[Path], userdict: Path, as_json: bool, **options: Any) -> None:
    """Report jieba's F1 before and after loading a dictionary, and the precision and recall of its entries.

    PATH is text that people have segmented: a sentence a line, with spaces between its words.
    """
    from ..functions import evaluate
    from ..verbs.evaluate import FREQUENT
    from .summary import about_misread

    with open_terminal({}) as terminal:
        found = evaluate(paths, userdict, **options)
        terminal.say(*about_misread(found.misread))
    if as_json:
        figures = {name: getattr(found, name) for name in FIGURES}
        click.echo(
            json.dumps({name: None if math.isnan(value) else round(value, 4) for name, value in figures.items()})
        )
        return
    judged, targets = len(found.right) + len(found.wrong), len(found.found) + len(found.missed)
    lines = (
        f"F1         {found.f1_before:.2f} before, {found.f1_after:.2f} after: {found.f1_gain:+.2f}",
        f"Precision  {percent(found.precision)}: {len(found.right):,} of the {judged:,} entries that occur in this text"
        f" are words there ({found.entries:,} entries in all)",
        f"Recall     {percent(found.recall)}: {len(found.found):,} of the {targets:,} words that jieba lacks"
        f" and that occur {FREQUENT} times or more",
        f"Wrong      {' '.join(found.wrong[:SHOWN_WORDS]) or '-'}",
        f"Missed     {' '.join(found.missed[:SHOWN_WORDS]) or '-'}",
    )
    click.echo("\n".join(map(printable, lines)))
