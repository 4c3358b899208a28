"""Replacing files so that a failure leaves the old ones whole and nothing else behind."""

import os
import shutil
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import NewwordError
from ..runtime.folders import check_can_add_file


def check_writable(path: Path) -> None:
    """Fail now rather than after the long work."""
    try:
        with suppress(FileNotFoundError):
            path.stat()  # unlike the tests below, this reports a loop of links
        if path.is_dir():
            raise NewwordError(f"cannot write {path}: it is a folder; name a file")
        if path.exists() and not os.access(path, os.W_OK):
            raise NewwordError(f"cannot write {path}: it is read-only")
        if not _is_special(path):
            check_can_add_file(path.resolve().parent)
            _check_not_held(path)
    except OSError as error:
        raise NewwordError(f"cannot write {path}: {error.strerror} (its folder is {path.absolute().parent})") from None


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Every draft is complete before any file is replaced. A link keeps pointing at its file."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if _is_special(path):
                path.write_bytes(content)
                continue
            draft = drafts[path] = path.resolve().with_name(f".{uuid.uuid4().hex}.draft")
            with draft.open("xb") as file:
                if path.exists():
                    shutil.copymode(path, draft)  # before any content, in case the old file is private
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise NewwordError(f"cannot write {path}: {error.strerror}; it is as it was") from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _check_not_held(path: Path) -> None:
    """Windows lets nobody write to a file that Excel has open."""
    try:
        path.open("r+b").close()
    except FileNotFoundError:
        pass
    except PermissionError:
        raise NewwordError(f"cannot write {path}: close it in the program that has it open, such as Excel") from None


def _is_special(path: Path) -> bool:
    """A device or a pipe, which must be written to and never replaced."""
    return path.exists() and not path.is_file()
