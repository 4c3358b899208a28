"""Which sink writes which file."""

import io
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import NewwordError
from ..plugin.descriptors import Sink
from ..plugin.registry import Registry
from .atomic import check_writable, replace_files

STANDARD_OUTPUT = Path("-")


@dataclass(frozen=True)
class Output:
    path: Path
    sink: Sink


class Draft(io.StringIO):
    """The stream that a sink writes to."""

    def __init__(self, path: Path) -> None:
        super().__init__(newline="")
        self.name = str(path)


def plan_outputs(paths: Sequence[Path], format: str | None, registry: Registry, read: Sequence[Path]) -> list[Output]:
    """Pair each path with its sink, and make sure that writing it can succeed and will destroy nothing that is read."""
    chosen = registry.get(Sink, format) if format else None
    outputs: list[Output] = []
    for path in paths:
        sink = _sink(path, chosen, registry, alone=len(paths) == 1)
        if sink.check:
            sink.check()
        if path != STANDARD_OUTPUT:
            check_output(path, read, ", or add to a dictionary with --update")
        if any(output.path.resolve() == path.resolve() for output in outputs):
            raise NewwordError(f"{path} is named as an output twice")
        outputs.append(Output(path, sink))
    return outputs


def check_output(path: Path, read: Sequence[Path], advice: str = "") -> None:
    check_writable(path)
    if any(_same_file(path, source) for source in read):
        raise NewwordError(f"{path} is also an input: write to another file{advice}")


def _same_file(path: Path, other: Path) -> bool:
    if path.exists():
        return path.is_file() and other.exists() and path.samefile(other)
    return not other.exists() and path.resolve() == other.resolve()  # a dictionary that `update` is about to create


def write(contents: dict[Path, bytes]) -> None:
    printed = contents.pop(STANDARD_OUTPUT, None)
    replace_files(contents)
    if printed is not None:
        sys.stdout.buffer.write(printed)  # UTF-8 whatever the console's encoding, because jieba reads nothing else
        sys.stdout.buffer.flush()


def _sink(path: Path, chosen: Sink | None, registry: Registry, alone: bool) -> Sink:
    """Among several outputs, the `chosen` format is for those whose extension does not settle it."""
    named = [sink for sink in registry.all(Sink) if path.name.lower().endswith(sink.extensions)]
    if chosen and (alone or not named or path.suffix.lower() == ".txt"):
        return chosen
    if not named and path.suffix:
        extensions = " ".join(extension for sink in registry.all(Sink) for extension in sink.extensions)
        raise NewwordError(f"no format has the extension of {path}: use one of {extensions}, or name one with --format")
    return named[0] if named else registry.get(Sink, "jieba")
