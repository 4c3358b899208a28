"""Arguments as users type them: in a shell that expands nothing, or through an input method."""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from ..errors import NewwordError

QUOTED = re.compile(r"['‘“](.+)['’”]")
"""cmd.exe passes single quotes on, and every shell the Chinese ones."""
WIDE_OPTION = re.compile(r"[－—–][－—–a-z-]*[a-z]")
WILDCARD = re.compile(r"[*?]")


class TypedPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return meant_path(os.fspath(value))


def meant_path(typed: str) -> Path:
    """A name that exists always means that file."""
    if os.path.lexists(typed):
        return Path(typed)
    name = unquoted(typed)
    if name.startswith(("~/", f"~{os.sep}")):
        name = os.path.expanduser(name)
    if not os.path.lexists(name):
        _check_new(name)
    return Path(name)


def unquoted(text: str) -> str:
    quoted = QUOTED.fullmatch(text)
    return quoted[1] if quoted else text


def with_wildcards(paths: Iterable[Path]) -> list[Path]:
    """Windows leaves this to the program. Brackets stay as they are, since downloads have them in their names."""
    return [match for path in paths for match in _matches(path)]


def _matches(path: Path) -> list[Path]:
    """A pattern that matches nothing stays, to be reported as a missing file."""
    if os.path.lexists(path) or not WILDCARD.search(str(path)):
        return [path]
    from ..reading.unpacking import is_hidden

    found = set(map(Path, glob.glob(str(path).replace("[", "[[]"), recursive=True)))
    outermost = [match for match in found if found.isdisjoint(match.parents)]  # a folder brings its files
    return sorted(match for match in outermost if not is_hidden(match.name)) or [path]


def _check_new(name: str) -> None:
    if WIDE_OPTION.fullmatch(name):
        raise NewwordError(f"{name} is no file: an option starts with the plain hyphen, -")
    if os.name == "nt" and '"' in name:
        raise NewwordError(f"{name} is no file: leave out the \\ before the closing quote")
    if name.endswith(("/", os.sep)) and not WILDCARD.search(name):
        raise NewwordError(f"there is no folder {name}")
