"""`jieba-newword hot`."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options as shared
from .terminal import open_terminal

if TYPE_CHECKING:
    from ..pipeline.result import Result


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click gives an option one value, but a shell expands `--history old/*` into many."""
        spread, in_history = list[str](), False
        for argument in args:
            if argument.startswith("-") and argument != "-":
                in_history = argument.partition("=")[0] == "--history"
            elif in_history and spread[-1] != "--history":
                spread.append("--history")
            spread.append(argument)
        return super().parse_args(ctx, spread)


@click.command(cls=_Command, short_help="List the words that are new or rising in a window of time.")
@shared.paths
@click.option("--time-column", metavar="NAME", help="The column or field that holds each text's date.")
@click.option("--end", metavar="DATE", help="The window's last day, or the time when it ends. Default: the data's.")
@click.option("--window", metavar="LENGTH", help="Such as 6h, 3d or 2w. Default: 7d, or that of --every.")
@click.option("--baseline", metavar="LENGTH", help="The length of the period before the window. Default: 56d.")
@click.option("--every", metavar="LENGTH", help="Walk the whole range in steps of this length, into one table.")
@shared.files("--history", "Without dates: the earlier texts.", "PATH...")
@click.option("--only-new", is_flag=True, help="Keep the words that the baseline lacks.")
@click.option("--top", type=int, metavar="N", help="List a period's N best words, whatever the default threshold.")
@click.option("--trend-scorer", metavar="NAME", help="What ranks the rise: trend (default), or a plugin's scorer.")
@click.option("--trend-threshold", type=float, metavar="X", help="The least score of a rise. For trend: 10.83.")
@shared.writing
@shared.discovery
def hot(paths: list[Path], **options: Any) -> None:
    """Compare a window with the period before it, or files with their --history, and rank the words that rise.

    Without -o, a table goes to standard output. The options from --generator to --option steer the discovery of
    new words in the window.
    """
    from ..functions import hot
    from . import summary

    if not options["output"]:
        options.update(output=["-"], format=options["format"] or "table")
    with open_terminal(options) as terminal, hot(paths, **options) as result:
        terminal.say(
            *summary.about_reading(result.run),
            *_about_periods(result),
            _about_rise(result),
            *summary.about_writing(result),
        )


def _about_periods(result: "Result") -> Iterator[str]:
    details = result.details
    if "period" in result.columns:
        yield f"Compared {details['periods']:,} periods, the last {details['window']}, with their baselines."
        if skipped := details["empty_periods"]:
            yield f"Skipped {skipped:,} periods with an empty window or baseline, at no cost."
    else:
        sizes = details["series_sizes"]
        start = details["window_start"]
        yield (
            f"Compared {details['window']} ({sum(sizes[start:]):,} characters) "
            f"with {details['baseline']} ({sum(sizes[:start]):,})."
        )
    if last := details["data_ends"]:
        yield f"The window ends after the last text, of {last}: check --end."
    if gap := details["longest_gap"]:
        yield f"No text is dated between {gap[0]} and {gap[1]}: one may be a mistake. --end chooses the window."


def _about_rise(result: "Result") -> str:
    columns = result.columns
    if len(result):
        events = (columns["event"] == columns["word"]).sum()
        return (
            f"Listed {len(result):,} hot words in {events:,} events: {columns['new'].sum():,} new to the dictionary, "
            f"{columns['new_to_period'].sum():,} new to the period."
        )
    if math.isfinite(least := result.details["trend_threshold"]):
        return f"Found no rise that scores {least:g}: lower --trend-threshold, or ask for the --top N."
    return "Found no rising word: lengthen the window, or lower --min-count."
