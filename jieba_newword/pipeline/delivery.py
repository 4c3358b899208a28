"""Write: a result's way to the files that its run's options name."""

from pathlib import Path

from ..writing.outputs import write
from .result import Result


def deliver(result: Result) -> Result:
    """Write the run's outputs, and the additions to the `update` dictionary."""
    run = result.run
    contents: dict[Path, bytes] = {}
    for output in run.outputs:
        run.workspace.announce(f"making {output.sink.name}")
        contents |= result.render([output])
    updated = run.lists.updated
    if updated and not run.settings.dry_run and (result.entries.frequencies or not updated.path.exists()):
        contents[updated.path] = updated.extended(result.entries.lines())
    run.workspace.announce("writing")
    write(contents)
    return result
