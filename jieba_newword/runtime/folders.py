"""Where the shipped data and the caches are."""

import os
import stat
import uuid
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from .private import PrivateFolder, is_ours


def data_file(name: str) -> Path:
    """A file of `dicts/`, which a wheel carries inside the package and a checkout beside it."""
    package = Path(__file__).parents[1]
    return (package / "_dicts" if (package / "_dicts").is_dir() else package.parent / "dicts") / name


def jieba_file(name: str) -> Path:
    """A file of jieba's, found without importing jieba, which is slow and noisy."""
    spec = find_spec("jieba")
    assert spec and spec.origin
    return (Path(spec.origin).parent / name).resolve()


def draft_in(folder: Path) -> Path:
    """A new name, for a file that is not complete yet."""
    return folder / f".{uuid.uuid4().hex}.draft"


def check_can_add_file(folder: Path) -> None:
    """Raises `OSError` if not. On Windows, `tempfile` would go on trying other names for hours."""
    probe = draft_in(folder)
    probe.touch(exist_ok=False)
    probe.unlink()


def cache_folder() -> Path:
    return lasting_cache_folder() or _temporary_cache().path


@cache
def lasting_cache_folder() -> Path | None:
    """The folder that the user names, else the user's cache folder.

    Caches hold code, so a folder in which someone else could plant a file is passed over, as a read-only one is.
    """
    for name in (os.environ.get("JIEBA_NEWWORD_CACHE"), platformdirs.user_cache_dir("jieba-newword")):
        if name and _is_fit_for_caches(folder := Path(name).absolute()):
            return folder
    return None


def _is_fit_for_caches(folder: Path) -> bool:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        check_can_add_file(folder)
        status = folder.stat()
    except OSError:
        return False
    open_to_others = os.name == "posix" and status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
    return is_ours(status) and not open_to_others


_temporary_cache = cache(PrivateFolder)
