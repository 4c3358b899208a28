"""Replacing files so that a failure leaves the old ones whole and nothing else behind."""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import NewwordError
from ..runtime.folders import check_can_add_file, draft_in

PATIENCE, PAUSE = 5.0, 0.02
"""Seconds."""
DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"))


def check_writable(path: Path) -> None:
    """Fail now rather than after the long work."""
    try:
        with suppress(FileNotFoundError):
            path.stat()  # unlike the tests below, this reports a loop of links
        if path.is_dir():
            raise NewwordError(f"cannot write {path}: it is a folder; name a file")
        if path.exists() and not os.access(path, os.W_OK):
            raise NewwordError(f"cannot write {path}: it is read-only")
        if not is_special(path):
            check_can_add_file(path.resolve().parent)
            _check_not_held(path)
    except OSError as error:
        raise NewwordError(f"cannot write {path}: {error.strerror} (its folder is {path.absolute().parent})") from None


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Every draft is complete before any file is replaced. A link keeps pointing at its file."""
    drafts: dict[Path, Path] = {}
    written: list[Path] = []
    try:
        for path, content in contents.items():
            if is_special(path):
                with path.open("ab") as file:
                    file.write(content)
            else:
                drafts[path] = draft_in(path.resolve().parent)
                _write_draft(drafts[path], path, content)
        for path, draft in drafts.items():
            _replace_when_free(draft, path.resolve())
            written.append(path)
    except BrokenPipeError:
        raise
    except OSError as error:
        outcome = f"written before it: {', '.join(map(str, written))}" if written else "it is as it was"
        raise NewwordError(f"cannot write {path}: {error.strerror}; {outcome}") from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def is_special(path: Path) -> bool:
    """A device, a pipe or a file that the shell has opened, which must be written to and never replaced."""
    return path.exists() and (not path.is_file() or path.parent in DEVICE_FOLDERS)


def _write_draft(draft: Path, old: Path, content: bytes) -> None:
    with draft.open("xb") as file:
        if old.exists():
            _copy_permissions(old, draft)  # before any content, in case the old file is private
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _copy_permissions(old: Path, new: Path) -> None:
    """Only root may give a file away, but any member of a group may keep it in the group."""
    shutil.copymode(old, new)
    if hasattr(os, "chown"):
        status = old.stat()
        with suppress(OSError):
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)


def _replace_when_free(draft: Path, path: Path) -> None:
    """Windows replaces no file while it is being read, as by another run, a service or a virus scanner."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(PAUSE)
    draft.replace(path)


def _check_not_held(path: Path) -> None:
    """Windows lets nobody write to a file that Excel has open."""
    try:
        path.open("r+b").close()
    except FileNotFoundError:
        pass
    except PermissionError:
        raise NewwordError(f"cannot write {path}: close it in the program that has it open, such as Excel") from None
