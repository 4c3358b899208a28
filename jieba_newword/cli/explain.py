"""`jieba-newword explain`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..writing.text import printable
from . import options as shared
from .terminal import open_terminal
from .typed import unquoted

if TYPE_CHECKING:
    from ..verbs.explain import Explanation


@click.command(short_help="Say why a word was listed, or was not.")
@click.argument("word")
@shared.paths
@shared.selecting
@click.option("--update", type=shared.PATH, metavar="FILE", help="As in that run. The file is only read.")
@shared.discovery
def explain(word: str, paths: list[Path], **options: Any) -> None:
    """Show a word's statistics, neighbours and sentences, what moved its score, and what dropped it.

    Give the files and options of the `discover` run that you want explained.
    """
    from ..functions import explain

    with open_terminal(options):
        explanation = explain(unquoted(word), paths, **options)
    click.echo("\n".join(map(printable, _lines(explanation))))


def _lines(found: "Explanation") -> Iterator[str]:
    yield f"{found.word} is listed, at rank {found.rank}." if found.rank else f"{found.word} is not listed, because of:"
    yield from (f"  - {reason}" for reason in found.reasons)
    yield f"Stock jieba cuts it as {'/'.join(found.cut)}{' in this text' if found.sentences else ''}."
    if found.known_within:
        yield f"Known words within it: {' '.join(found.known_within)}"
    if found.known_across:
        yield f"Known words across its ends: {' '.join(found.known_across)}"
    yield from found.remarks
    if found.related:
        yield f"Listed words that overlap it: {' '.join(found.related[:20])}"
    if not found.neighbours:
        return
    yield from ("", "Statistics")
    for name, value in found.statistics.items():
        yield f"  {name:<20} {f'{value:.4g}' if isinstance(value, float) else value}"
    yield from ("", "Commonest neighbours (| is a boundary)")
    for side, counts in (("left", found.neighbours.left), ("right", found.neighbours.right)):
        yield f"  {side:<6} " + "  ".join(f"{neighbour or '|'} {count}" for neighbour, count in counts)
    yield from ("", "Sentences")
    yield from (f"  {before}【{found.word}】{after}" for before, after in found.sentences)
    if found.effects:
        yield from ("", "What moved its log-odds")
    for effect in found.effects:
        yield f"  {effect.log_odds:+5.2f}  {effect.feature:<26} {effect.value:7.3g}   (typically {effect.typical:.3g})"
