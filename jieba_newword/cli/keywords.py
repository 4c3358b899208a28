"""`jieba-newword keywords`."""

from pathlib import Path
from typing import Any

import click

from . import options as shared
from .terminal import open_terminal


@click.command(short_help="Rank a text's keywords by TextRank, new words included.")
@shared.paths
@click.option("--top", type=int, metavar="N", help="The number of keywords. Default: 20.")
@click.option("--pos", metavar="TAG,...", help="The parts of speech of known words. Default: ns,n,vn,v, as in jieba.")
@shared.writing
@shared.discovery
def keywords(paths: tuple[Path, ...], **options: Any) -> None:
    """Discover new words, cut the text with them, and rank known and new words together.

    Without -o, a table goes to standard output. The options from --generator to --option steer the discovery.
    """
    from ..functions import keywords
    from . import summary

    if not options["output"]:
        options.update(output=["-"], format=options["format"] or "table")
    with open_terminal(options) as terminal, keywords(paths, **options) as result:
        listed = f"Listed {len(result):,} keywords, {result.columns['new'].sum():,} of them new to the dictionary."
        none = "Found no keywords: no two nouns or verbs stand together; give more text."
        terminal.say(
            *summary.about_reading(result.run),
            f"Cut {result.run.corpus.size:,} characters with {result.details['finds']:,} discovered words.",
            listed if len(result) else none if result.run.corpus.size else summary.EMPTY,
            *summary.about_writing(result),
        )
