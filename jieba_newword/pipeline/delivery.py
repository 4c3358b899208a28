"""Write: a result's way to the files that its run's options name."""

from pathlib import Path

from ..userdict.entries import Entries
from ..userdict.file import UserDictionary, read_user_dictionary
from ..writing.locks import locked
from ..writing.outputs import STANDARD_OUTPUT, write
from .result import Result


def deliver(result: Result) -> Result:
    """Write the run's outputs, and the additions to the `update` dictionary, whose words go in `details["added"]`."""
    run = result.run
    contents: dict[Path, bytes] = {}
    for output in run.outputs:
        run.workspace.announce(f"making {output.sink.name}")
        contents |= result.render([output])
    if run.lists.updated:
        result.details["added"] = list(result.entries.frequencies)
    run.workspace.announce("writing")
    if run.lists.updated and not run.settings.dry_run:
        result.details["added"] = list(_write_with_update(result, run.lists.updated, contents).frequencies)
    else:
        write(contents)
    return result


def _write_with_update(result: Result, at_start: UserDictionary, contents: dict[Path, bytes]) -> Entries:
    """Other runs, or the user, may have changed the dictionary meanwhile. The additions fit it as it is now."""
    path = at_start.path
    with locked(path):
        current = read_user_dictionary(path)
        additions = result.entries
        if current.content != at_start.content:
            additions = result.entries_after(current)
        if additions.frequencies or not path.exists():
            contents[path] = current.extended(additions.lines())
        printed = {STANDARD_OUTPUT: contents.pop(STANDARD_OUTPUT)} if STANDARD_OUTPUT in contents else {}
        write(contents)
    write(printed)  # without the lock, since a pager may not read on for hours
    return additions
