"""`jieba-newword audit`."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from ..userdict.findings import KINDS, Finding
from . import options as shared
from .terminal import open_terminal

FAULTY = 3
"""The exit code when faults remain. 1 and 2 say that there was no audit."""


@click.command(short_help="Check a jieba user dictionary, and mend it.")
@click.argument("dictionary", type=shared.PATH, metavar="DICT")
@shared.inputs(metavar="[PATH]...")
@click.option("-o", "--output", type=shared.PATH, metavar="FILE", help="Write a mended copy here.")
@click.option("--in-place", is_flag=True, help="Mend DICT itself.")
@click.option("--force", is_flag=True, help="Replace the output even if it holds prose.")
@click.option("--drop-unused", is_flag=True, help="Count an entry that is not in the text as a fault, and drop it.")
@click.option("--retag", is_flag=True, help="Give the entries tagged n the tags that discover would.")
@click.option("--skip", multiple=True, metavar="KIND", help=f"Leave one kind alone: {', '.join(KINDS)}. Repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as one JSON object.")
@shared.main_dictionary
@shared.files("--block", "Words that must go. Repeatable.")
@click.option("--labels", type=shared.PATH, metavar="FILE", help="Your decisions: rejected words go, and tags apply.")
@shared.reading
@shared.resources
def audit(dictionary: Path, paths: list[Path] | None, as_json: bool, **options: Any) -> None:
    """Report the lines of DICT that jieba misreads, can never match, still splits, or that do harm.

    With text in PATH, also the entries that do harm there, and those that it never uses.
    The exit code is 3 if there are faults, unless -o or --in-place has mended them.
    """
    from ..functions import audit

    with open_terminal(options) as terminal:
        found = audit(dictionary, paths, **options)
        terminal.stop()
        to_errors = str(found.written) == "-"
        if as_json:
            findings = [finding.as_json() for finding in found.findings]
            report = {"path": str(dictionary), "entries": found.entries, "faults": len(found.faults)}
            click.echo(json.dumps(report | {"findings": findings}, ensure_ascii=False), err=to_errors)
        elif found.findings:
            click.echo("\n".join(finding.describe(dictionary) for finding in found.findings), err=to_errors)
        terminal.say(*_summary(found.entries, found.findings, found.written, found.tally))
    if found.faults and not found.written:
        raise SystemExit(FAULTY)


def _summary(entries: int, findings: Sequence[Finding], written: Path | None, tally: Counter[str]) -> Iterator[str]:
    from .summary import about_input

    yield from about_input(tally)
    faults = Counter(finding.kind for finding in findings if finding.is_fault)
    notes = Counter(finding.kind for finding in findings if not finding.is_fault)
    yield f"Checked {entries:,} entries. Faults: {_counted(faults)}. Notes: {_counted(notes)}."
    if written and faults:
        yield "The faults are mended." if str(written) == "-" else f"Wrote {written}, with the faults mended."
    elif faults:
        yield "-o FILE writes a mended copy, and --in-place mends the dictionary itself."


def _counted(kinds: Counter[str]) -> str:
    return ", ".join(f"{kinds[kind]:,} {kind}" for kind in KINDS if kinds[kind]) or "none"
