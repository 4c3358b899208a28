"""What a run says about the dictionary that it has updated."""

from collections.abc import Iterator
from itertools import islice

from ..pipeline.result import Result
from ..pipeline.selection import IN_DICTIONARY
from ..userdict.checks import Subject, check_file
from ..userdict.file import UserDictionary

SHOWN_WARNINGS = 20


def about_update(result: Result, file: UserDictionary) -> Iterator[str]:
    """The warnings are those of `audit` without a text, about the lines that the file had before."""
    run = result.run
    findings = list(islice(check_file(Subject(file, run.lexicon, run.lists)), SHOWN_WARNINGS + 1))
    yield from (f"warning: {finding.describe(file.path)}" for finding in findings[:SHOWN_WARNINGS])
    if len(findings) > SHOWN_WARNINGS:
        yield "warning: there is more, which `jieba-newword audit` lists"
    if any(finding.is_fault for finding in findings):
        lists = ", with the same --labels and --block," if run.settings.labels or run.settings.block else ""
        yield f"`jieba-newword audit --in-place`{lists} mends these."
    if run.outputs and (held := result.dropped.get(IN_DICTIONARY)):
        yield f"The list leaves out {held:,} finds that {file.path} has already."
    added = result.details["added"]
    if run.settings.dry_run:
        yield f"Would add {len(added):,} entries to {file.path}{': ' if added else '.'}{' '.join(added)}"
    else:
        yield f"Added {len(added):,} entries to {file.path}."
