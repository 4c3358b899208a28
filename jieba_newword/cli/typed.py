"""Arguments as users type them: in a shell that expands nothing, or through an input method."""

import glob
import os
import re
from pathlib import Path
from typing import Any

import click

from ..errors import NewwordError

QUOTED = re.compile(r"['‘“](.+)['’”]")
"""cmd.exe passes single quotes on, and every shell the Chinese ones."""
WIDE_OPTION = re.compile(r"[－—–][－—–a-z-]*[a-z]")
WILDCARD = re.compile(r"[*?]")


class TypedPath(click.Path):
    """A name that exists always means that file."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        if os.path.lexists(value):
            return Path(value)
        name = unquoted(os.fspath(value))
        if name.startswith(("~/", f"~{os.sep}")):
            name = os.path.expanduser(name)
        if not os.path.lexists(name):
            _check_new(name)
        return Path(name)


def unquoted(text: str) -> str:
    quoted = QUOTED.fullmatch(text)
    return quoted[1] if quoted else text


def with_wildcards(context: click.Context, parameter: click.Parameter, paths: tuple[Path, ...]) -> list[Path] | None:
    """Windows leaves this to the program. Brackets stay as they are, since downloads have them in their names."""
    return [found for path in paths for found in _matches(path) or [path]] or None


def _matches(path: Path) -> list[Path]:
    if os.path.lexists(path) or not WILDCARD.search(str(path)):
        return []
    from ..reading.unpacking import is_hidden

    found = map(Path, sorted(glob.glob(str(path).replace("[", "[[]"), recursive=True)))
    return [match for match in found if not is_hidden(match.name)]


def _check_new(name: str) -> None:
    if WIDE_OPTION.fullmatch(name):
        raise NewwordError(f"{name} is no file: an option starts with the plain hyphen, -")
    if os.name == "nt" and '"' in name:
        raise NewwordError(f"{name} is no file: leave out the \\ before the closing quote")
    if name.endswith(("/", os.sep)):
        raise NewwordError(f"there is no folder {name}")
