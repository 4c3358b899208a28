"""Progress on standard error: a bar on a terminal, and a word about the first run's compiling anywhere."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from rich.progress import Progress

COMPILING = "Compiling the engine for this machine. That takes about half a minute, and only once."
PATIENCE_SECONDS = 1.5
"""A run that is over by then needs no bar."""


class Terminal:
    def __init__(self, quiet: bool) -> None:
        self.quiet = quiet
        self._started = time.monotonic()
        self._bar: Progress | None = None
        self._lock = threading.Lock()
        self._told_compiling = False

    def say(self, *lines: str) -> None:
        self.stop()
        for line in () if self.quiet else lines:
            click.echo(line, err=True)

    def progress(self, stage: str, done: int, total: int) -> None:
        if stage in ("writing", "calibrating"):  # results may be about to appear on the same screen
            self.stop()
        elif self._bar or time.monotonic() - self._started > PATIENCE_SECONDS:
            self._show(description=stage, completed=done, total=total if total > 1 else None)

    def compiling(self, kernel: str) -> None:
        with self._lock:
            first, self._told_compiling = not self._told_compiling, True
        if first:
            self.say(COMPILING)
        self._show(description=f"compiling {kernel.strip('_')}", total=None)

    def stop(self) -> None:
        with self._lock:
            if self._bar:
                self._bar.stop()
                self._bar = None

    def _show(self, **state: Any) -> None:
        if self.quiet or not sys.stderr.isatty():
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

        with self._lock:
            if not self._bar:
                columns = "{task.description:<24}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
                self._bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
                self._bar.add_task("", total=None)
                self._bar.start()
            task = self._bar.tasks[0]
            task.total, task.finished_time = state.pop("total"), None
            self._bar.update(task.id, **state)


@contextmanager
def open_terminal(options: dict[str, Any]) -> Iterator[Terminal]:
    """Takes the terminal's own options out of a command's, and puts its progress callback in."""
    from ..kernels.compiler import compile_listeners

    terminal = Terminal(options.pop("quiet"))
    options["progress"] = terminal.progress
    compile_listeners.append(terminal.compiling)
    try:
        yield terminal
    finally:
        compile_listeners.remove(terminal.compiling)
        terminal.stop()
