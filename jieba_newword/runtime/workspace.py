"""Runs a stage's independent tasks, on threads or on a cluster, and owns their scratch folder."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from .memory import Budget, release_memory
from .scratch import Scratch

if TYPE_CHECKING:
    from .cluster import Cluster

T = TypeVar("T")
R = TypeVar("R")
Progress: TypeAlias = Callable[[str, int, int], None]
"""Called with a stage's name, the tasks done and the tasks in all."""

_thread = threading.local()


class Workspace:
    """The threads or the cluster of one run, and its scratch."""

    def __init__(
        self, budget: Budget, workdir: Path | None = None, scheduler: object = None, progress: Progress | None = None
    ) -> None:
        self.scratch = Scratch(workdir, shared=scheduler is not None)
        self.budget = budget
        self._progress = progress
        self._cluster: Cluster | None = None
        if scheduler is not None:
            from . import cluster

            try:
                self._cluster = cluster.Cluster(scheduler, self.scratch.folder())
            except BaseException:
                self.close()
                raise

    def __getstate__(self) -> dict[str, Any]:
        """A worker's copy runs nested tasks itself."""
        worker = {"scratch": self.scratch, "budget": Budget(1, self.budget.task_bytes)}
        return worker | {"_progress": None, "_cluster": None}

    @property
    def workers(self) -> int:
        return self._cluster.threads if self._cluster else self.budget.jobs

    @property
    def is_open(self) -> bool:
        return self.scratch.is_open

    def map(self, stage: str, function: Callable[[T], R], tasks: Sequence[T], here: bool = False) -> Iterator[R]:
        """Results in the order of their tasks. `here` keeps tasks that cannot travel in this process."""
        if getattr(_thread, "in_task", False):
            yield from map(function, tasks)
            return
        if self._cluster and not here:
            results = self._cluster.map(function, tasks)
        elif len(tasks) == 1 and self.scratch.in_memory:  # starting a thread would take longer than the task
            results = map(function, tasks)
        else:
            results = self._on_threads(function, tasks)
        self.announce(stage, 0, len(tasks))
        for done, result in enumerate(results, 1):
            self.announce(stage, done, len(tasks))
            yield result

    def announce(self, stage: str, done: int = 0, total: int = 1) -> None:
        if self._progress:
            self._progress(stage, done, total)

    def check_open(self) -> None:
        """Long tasks call this often, so that an interrupted run stops soon."""
        self.scratch.check_open()

    def close(self) -> None:
        self.scratch.close()
        if self._cluster:
            self._cluster.close()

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
            release_memory()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
