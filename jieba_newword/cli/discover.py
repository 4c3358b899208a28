"""`jieba-newword discover`."""

from pathlib import Path
from typing import Any

import click

from . import options as shared
from .terminal import open_terminal


@click.command(short_help="Find new words and write a jieba dictionary, a table or a report.")
@shared.paths
@shared.writing
@shared.selecting
@shared.discovery
def discover(paths: list[Path], **options: Any) -> None:
    """Find the words and terms that jieba lacks in files, folders, or standard input (-).

    Without -o, a jieba user dictionary goes to standard output.
    """
    from ..verbs.discover import discover
    from ..verbs.once import call_once
    from . import summary

    if not options["output"] and (options["format"] or options["dry_run"] or not options["update"]):
        options["output"] = ["-"]
    with open_terminal(options) as terminal, call_once(discover, options, paths) as result:
        terminal.say(
            *summary.about_reading(result.run), *summary.about_discovery(result), *summary.about_writing(result)
        )
