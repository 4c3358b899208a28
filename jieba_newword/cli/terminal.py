"""Progress on standard error: a bar on a terminal, and a word about the first run's compiling anywhere."""

import math
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from rich.progress import Progress

COMPILING = "Compiling the engine for this machine. That takes a few seconds, and later runs skip it."
COMPILING_EACH_TIME = (
    "Compiling the engine, as every run will until it has a cache: "
    "set JIEBA_NEWWORD_CACHE to a folder that only you can write."
)


class Terminal:
    def __init__(self, quiet: bool) -> None:
        self.quiet = quiet
        self._bar: Progress | None = None
        self._lock = threading.Lock()
        self._told_compiling = False
        self._stage, self._since = "checking", time.monotonic()
        self.seconds: dict[str, float] = defaultdict(float)
        """For each stage, the time from its start to that of the next."""

    def say(self, *lines: str) -> None:
        self.stop()
        for line in () if self.quiet else lines:
            click.echo(line, err=True)

    def progress(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        self.seconds[self._stage] += now - self._since
        self._stage, self._since = stage, now
        if stage == "writing":  # results may be about to appear on the same screen
            self.stop()
        else:
            self._show(description=stage, completed=done, total=total if total > 1 else None)

    def compiling(self, kernel: str) -> None:
        with self._lock:
            first, self._told_compiling = not self._told_compiling, True
        if first:
            from ..runtime.folders import lasting_cache_folder

            self.say(COMPILING if lasting_cache_folder() else COMPILING_EACH_TIME)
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
    from ..kernels.native import compile_listeners

    terminal, timings = Terminal(options.pop("quiet", False)), options.pop("timings", False)
    options["progress"] = terminal.progress
    compile_listeners.append(terminal.compiling)
    try:
        yield terminal
    finally:
        compile_listeners.remove(terminal.compiling)
        terminal.stop()
    terminal.progress("writing", 1, 1)
    for stage, seconds in terminal.seconds.items() if timings else ():
        click.echo(f"{seconds:7.2f} s  {stage}", err=True)


def percent(share: float) -> str:
    return "-" if math.isnan(share) else f"{share:.1%}"
