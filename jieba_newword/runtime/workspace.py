"""Runs a stage's independent tasks, on threads or on a cluster, and owns their scratch folder."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ..errors import NewwordError
from .memory import Budget
from .private import PrivateFolder
from .scratch import Scratch

if TYPE_CHECKING:
    from .cluster import Cluster

T = TypeVar("T")
R = TypeVar("R")
Progress: TypeAlias = Callable[[str, int, int], None]
"""Called with a stage's name, the tasks done and the tasks in all."""

_thread = threading.local()


class Workspace:
    def __init__(
        self, budget: Budget, workdir: Path | None = None, scheduler: object = None, progress: Progress | None = None
    ) -> None:
        try:
            self._folder = PrivateFolder(workdir)
        except OSError as error:
            raise NewwordError(f"cannot make a scratch folder ({error}): choose another place with --workdir") from None
        self.scratch = Scratch(self._folder.path)
        self.budget = budget
        self._progress = progress
        self._closed = False
        self._cluster: Cluster | None = None
        if scheduler is not None:
            from . import cluster

            try:
                self._cluster = cluster.Cluster(scheduler, self.scratch)
            except BaseException:
                self.close()
                raise

    def __getstate__(self) -> dict[str, Any]:
        """A worker's copy runs nested tasks itself, and leaves the folder to its owner."""
        worker = {"scratch": self.scratch, "budget": Budget(1, self.budget.task_bytes)}
        return worker | {"_progress": None, "_closed": False, "_cluster": None}

    @property
    def workers(self) -> int:
        return self._cluster.threads if self._cluster else self.budget.jobs

    @property
    def is_open(self) -> bool:
        return not self._closed

    def map(self, stage: str, function: Callable[[T], R], tasks: Sequence[T], here: bool = False) -> Iterator[R]:
        """Results in the order of their tasks. `here` keeps tasks that cannot travel in this process."""
        if getattr(_thread, "in_task", False):
            yield from map(function, tasks)
            return
        results = (
            self._cluster.map(function, tasks) if self._cluster and not here else self._on_threads(function, tasks)
        )
        self.announce(stage, 0, len(tasks))
        for done, result in enumerate(results, 1):
            self.announce(stage, done, len(tasks))
            yield result

    def announce(self, stage: str, done: int = 0, total: int = 1) -> None:
        if self._progress:
            self._progress(stage, done, total)

    def check_open(self) -> None:
        """Long tasks call this often, so that an interrupted run stops soon."""
        if self._closed:
            raise NewwordError("this result is closed, and its text gone: save or load it before closing it")

    def close(self) -> None:
        self._closed = True
        if self._cluster:
            self._cluster.close()
        self._folder.remove()

    def _on_threads(self, function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        pool = ThreadPoolExecutor(self.budget.jobs, initializer=setattr, initargs=(_thread, "in_task", True))
        running: deque[Future[R]] = deque()
        try:
            for task in tasks:
                running.append(pool.submit(function, task))
                if len(running) > 4 * self.budget.jobs:  # results that wait their turn take memory
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
