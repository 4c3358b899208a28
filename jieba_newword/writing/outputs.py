"""Which sink writes which file."""

import errno
import io
import os
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import NewwordError
from ..plugin.descriptors import Sink, by_extension
from ..plugin.registry import Registry
from .atomic import check_writable, is_special, replace_files
from .prose import has_own_column, holds_prose

STANDARD_OUTPUT = Path("-")


@dataclass(frozen=True)
class Output:
    path: Path
    sink: Sink


class Draft(io.TextIOWrapper):
    """The stream that a sink writes to. It encodes as it goes, and replaces only a lone surrogate."""

    def __init__(self, path: Path) -> None:
        self._content = io.BytesIO()
        self._content.name = str(path)  # which is where a text stream looks for its own name
        super().__init__(self._content, "utf-8", "replace", newline="")

    def close(self) -> None:
        """A sink may close its stream before the host has taken the content."""

    def content(self) -> bytes:
        self.flush()
        return self._content.getvalue()


def plan_outputs(
    paths: Sequence[Path], format: str | None, registry: Registry, read: Sequence[Path], force: bool = False
) -> list[Output]:
    """Pair each path with its sink, and make sure that writing it can succeed and will destroy nothing that is read."""
    outputs: list[Output] = []
    for path, sink in zip(paths, sinks_of(paths, format, registry), strict=True):
        if sink.check:
            sink.check()
        if path != STANDARD_OUTPUT:
            advice = ", or add to a dictionary with --update"
            check_output(path, read, advice, force, any_format=sink.name == format, headings=registry.columns())
        if any(output.path.resolve() == path.resolve() for output in outputs):
            raise NewwordError(f"{path} is named as an output twice")
        outputs.append(Output(path, sink))
    return outputs


def sinks_of(paths: Sequence[Path], format: str | None, registry: Registry) -> list[Sink]:
    chosen = registry.get(Sink, format) if format else None
    return [_sink(path, chosen, registry, alone=len(paths) == 1) for path in paths]


def check_output(
    path: Path,
    read: Sequence[Path],
    advice: str = "",
    force: bool = False,
    any_format: bool = True,
    headings: Collection[str] = (),
) -> None:
    """`-o corpus/*.txt`, with the output's name forgotten, makes the first text the output."""
    check_writable(path)
    if _is_among(path, read):
        raise NewwordError(f"{path} is also an input: write to another file{advice}")
    if force or is_special(path):
        return
    if holds_prose(path, any_format):
        raise NewwordError(f"{path} holds text, not an earlier output: name another file, or replace it with --force")
    if has_own_column(path, headings):
        raise NewwordError(f"{path} has a column that you added: name another file, or replace it with --force")


def _is_among(path: Path, files: Sequence[Path]) -> bool:
    """Each file is looked at once, since there may be very many."""
    if not path.exists():  # a dictionary that `update` is about to create
        return any(not file.exists() and file.resolve() == path.resolve() for file in files)
    status = path.stat()
    return path.is_file() and any(_has_status(file, status) for file in files)


def _has_status(file: Path, status: os.stat_result) -> bool:
    try:
        return os.path.samestat(file.stat(), status)
    except OSError:
        return False


def write(contents: dict[Path, bytes]) -> None:
    printed = contents.pop(STANDARD_OUTPUT, None)
    replace_files(contents)
    if printed is not None:
        _print(printed)


def _print(content: bytes) -> None:
    """In UTF-8 whatever the console's encoding, because jieba reads nothing else."""
    if not hasattr(sys.stdout, "buffer"):  # a notebook's
        sys.stdout.write(content.decode())
        return
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # what Windows says of a closed pipe
            raise BrokenPipeError(errno.EPIPE, error.strerror) from None
        raise


def _sink(path: Path, chosen: Sink | None, registry: Registry, alone: bool) -> Sink:
    """Among several outputs, the `chosen` format is for those whose extension does not settle it."""
    named = by_extension(registry.all(Sink), path.name)
    if chosen and (alone or not named or path.suffix.lower() == ".txt"):
        return chosen
    if not named and (path.suffix or "。" in path.name):
        extensions = " ".join(extension for sink in registry.all(Sink) for extension in sink.extensions)
        raise NewwordError(f"no format has the extension of {path}: use one of {extensions}, or name one with --format")
    return named or registry.get(Sink, "jieba")
