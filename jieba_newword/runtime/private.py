"""Temporary folders that only their user can enter, and that do not outlast a killed process for long."""

import os
import shutil
import tempfile
import uuid
import weakref
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

PREFIX = ".jieba-newword-"
LOCK = "lock"
"""Held while the folder's process lives."""
CLAIMED = "claimed"
"""Made once the lock is held, so that a folder is not taken for abandoned in its first moment."""
CLOSED = "-closed"


class PrivateFolder:
    """A new folder in `parent`, by default the system's temporary one. It goes when this object does."""

    def __init__(self, parent: Path | None = None) -> None:
        sweep(parent)
        self.path = _place(parent) / f"{PREFIX}{uuid.uuid4().hex}"
        self.path.mkdir(mode=0o700)  # on Windows, `tempfile` would try an unwritable folder for hours
        lock = FileLock(self.path / LOCK, thread_local=False)
        self.remove = weakref.finalize(self, _close, self.path, lock, os.getpid())
        lock.acquire()
        (self.path / CLAIMED).touch()


def is_ours(status: os.stat_result) -> bool:
    """Whether this user owns a file. Windows has no such number, and gives each user a temporary folder."""
    return not hasattr(os, "geteuid") or status.st_uid == os.geteuid()


def _close(folder: Path, lock: BaseFileLock, owner: int) -> None:
    if os.getpid() == owner:  # and not a forked child that is leaving
        lock.release()
        _remove(folder)


def _remove(folder: Path) -> None:
    with suppress(OSError):  # renamed first, so that a task still running cannot add a file
        folder = folder.rename(folder.with_name(folder.name + CLOSED))
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):  # Windows keeps a folder in which a file is still mapped, so the next sweep must find it
        (folder / CLAIMED).touch()


def _place(parent: Path | None) -> Path:
    return Path(os.path.realpath(parent or tempfile.gettempdir()))  # `resolve` would fail on a loop of links


def sweep(parent: Path | None = None) -> None:
    """Remove this user's folders whose process is gone: they hold the user's text."""
    with suppress(OSError):  # there may be no temporary folder, and a short text needs none
        for folder in _place(parent).glob(f"{PREFIX}*"):
            _remove_if_abandoned(folder)


def _remove_if_abandoned(folder: Path) -> None:
    with suppress(OSError):  # among them the timeout of a lock that is held
        if folder.is_symlink() or not is_ours(folder.stat()):
            return
        if folder.name.endswith(CLOSED):
            shutil.rmtree(folder)
        elif (folder / CLAIMED).exists():
            with FileLock(folder / LOCK, timeout=0):
                (folder / CLAIMED).unlink()
            _remove(folder)
