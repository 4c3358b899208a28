"""The same tasks on dask.distributed."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from ..errors import NewwordError
from .scratch import Scratch

T = TypeVar("T")
R = TypeVar("R")
PATIENCE_SECONDS = 4


class Cluster:
    def __init__(self, scheduler: Any, scratch: Scratch) -> None:
        """`scheduler` is an address, or a `Client` that stays the caller's to close."""
        self._owned = isinstance(scheduler, str)
        self._client = _connect(scheduler) if self._owned else scheduler
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            self.close()
            raise NewwordError("the scheduler has no workers: start some with `dask worker ADDRESS`") from None
        self.threads: int = sum(self._client.nthreads().values())
        if blind := [worker for worker, sees in self._client.run(Path.is_dir, scratch.folder).items() if not sees]:
            self.close()
            raise NewwordError(
                f"the worker {blind[0]} cannot see {scratch.folder.parent}: give --workdir a folder that all machines share"
            )

    def map(self, function: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R]:
        # Wrapped, because dask would look inside a task's arguments for tasks of its own.
        futures = [self._client.submit(_Call(function, task), pure=False) for task in tasks][::-1]
        try:
            while futures:
                yield futures.pop().result()
        finally:
            for future in futures:
                future.release()

    def close(self) -> None:
        if self._owned:
            self._client.close()


class _Call:
    def __init__(self, function: Callable[[Any], Any], task: object) -> None:
        self.function, self.task = function, task

    def __call__(self) -> Any:
        return self.function(self.task)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise NewwordError('--scheduler needs the extra "dask": pip install ".[dask]" in the project') from None
    try:
        return Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NewwordError(f"no Dask scheduler answers at {address}: {error}") from None
