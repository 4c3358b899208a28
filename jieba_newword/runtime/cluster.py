"""The same tasks on dask.distributed."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from ..errors import NewwordError

T = TypeVar("T")
R = TypeVar("R")
PATIENCE_SECONDS = 4


class Cluster:
    def __init__(self, scheduler: Any, folder: Path) -> None:
        """`scheduler` is an address, or a `Client` that stays the caller's to close."""
        self._owned = isinstance(scheduler, str)
        self._client = _connect(scheduler) if self._owned else scheduler
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except (TimeoutError, asyncio.TimeoutError):  # two classes before Python 3.11
            self.close()
            raise NewwordError("the scheduler has no workers: start some with `dask worker ADDRESS`") from None
        self.threads: int = sum(self._client.nthreads().values())
        if blind := [worker for worker, sees in self._client.run(Path.is_dir, folder).items() if not sees]:
            self.close()
            raise NewwordError(f"the worker {blind[0]} cannot see {folder.parent}: give --workdir a shared folder")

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
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
            thread.submit(asyncio.run, asyncio.wait_for(_greet(address), PATIENCE_SECONDS)).result()
        return Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except Exception as error:  # another program on that port can cause any error
        reason = " ".join(str(error).split()) or f"no reply in {PATIENCE_SECONDS} seconds"
        raise NewwordError(f"no Dask scheduler answers at {address}: {reason}") from None


async def _greet(address: str) -> None:
    """A `Client` alone would wait for ever on a port that accepts the connection and says nothing."""
    from distributed import Security
    from distributed.comm.core import connect

    connection = await connect(address, **Security().get_connection_args("client"))
    await connection.close()
