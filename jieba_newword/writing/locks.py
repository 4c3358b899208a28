"""One writer at a time for a file that is read, changed and written back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from ..errors import NewwordError
from .atomic import is_special


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other threads and processes that hold this file. The system frees the lock of one that dies."""
    if is_special(path) and path.is_file():  # it would be added to
        raise NewwordError(f"cannot rewrite {path}: give the file's own name")
    target = path.resolve()
    lock_file = target.with_name(f".{target.name}.lock")  # the file itself is replaced, and would lose a lock
    lock = FileLock(lock_file, mode=0o666)  # whoever may replace the file must be able to wait for it
    try:
        lock.acquire(poll_interval=0.01)
    except OSError as error:
        raise NewwordError(f"cannot lock {path} with {lock_file}: {error.strerror}") from None
    try:
        yield
    finally:
        with suppress(OSError):  # before the release, so that a waiter who opened this file notices, and starts over
            lock_file.unlink()
        lock.release()
