"""The one exception that users are meant to see."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

FLAG = re.compile(r"`(?:\w+ )?(?:--([a-z-]+)|-o) ([\w.]+)`|(?<![\w/\\.'\"-])(?:--([a-z]+(?:-[a-z]+)*)|-o\b)")
"""A flag with its value in backticks, or a bare one. A flag within a path or a quotation is the user's own text."""


class NewwordError(ValueError):
    """Bad input or a bad option. The message is one line that names the cause and the remedy."""

    _as_written: str | None = None

    @property
    def for_command(self) -> str:
        """The message with options spelled as on the command line."""
        return self._as_written or str(self)


@contextmanager
def naming_keywords() -> Iterator[None]:
    """Messages are written with the command's flags. On their way out to a program, they get its keywords."""
    try:
        yield
    except NewwordError as error:
        error._as_written = error.for_command
        error.args = (FLAG.sub(_keyword, error.for_command),)
        raise


def _keyword(flag: re.Match[str]) -> str:
    name = (flag[1] or flag[3] or "output").replace("-", "_")
    return f'`{name}="{flag[2]}"`' if flag[2] else f"`{name}`"
