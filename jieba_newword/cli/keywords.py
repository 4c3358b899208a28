"""`jieba-newword keywords`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options as shared
from .terminal import open_terminal

if TYPE_CHECKING:
    from ..pipeline.result import Result


@click.command(short_help="Rank the keywords of a text, or of each document, new words included.")
@shared.paths
@click.option("--per-document", is_flag=True, help="Rank each row, line, or file in a folder by itself.")
@click.option("--id-column", metavar="NAME", help="With --per-document: the column or field of each document's key.")
@click.option("--top", type=int, metavar="N", help="The number of keywords. Default: 20, or 5 for each document.")
@click.option("--pos", metavar="TAG,...", help="The parts of speech of known words. Default: all content words.")
@click.option("--keyword-scorer", metavar="NAME", help="keyword (default), jieba_textrank, or a plugin's scorer.")
@shared.writing
@shared.discovery
def keywords(paths: list[Path], **options: Any) -> None:
    """Discover new words, cut the text with them, and rank known and new words together.

    Without -o, a table goes to standard output. The options from --generator to --option steer the discovery.
    """
    from ..functions import keywords
    from . import summary

    if not options["output"]:
        options.update(output=["-"], format=options["format"] or "table")
    with open_terminal(options) as terminal, keywords(paths, **options) as result:
        size = result.run.corpus.size
        terminal.say(
            *summary.about_reading(result.run),
            f"Cut {size:,} characters with {result.details['finds']:,} discovered words.",
            _about_keywords(result) if size else summary.EMPTY,
            *summary.about_writing(result),
        )


def _about_keywords(result: "Result") -> str:
    columns = result.columns
    if not len(result):
        return "Found no keywords: the text has too few nouns and verbs, or --pos leaves them out."
    if "document" in columns:
        served = len(set(columns["document"].tolist()))
        return f"Listed {len(result):,} keywords for {served:,} of {result.run.lines.documents:,} documents."
    return f"Listed {len(result):,} keywords, {columns['new'].sum():,} of them new to the dictionary."
