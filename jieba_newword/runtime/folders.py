"""Where the shipped data and the caches are."""

import atexit
import os
import shutil
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import platformdirs


def data_file(name: str) -> Path:
    """A file of `dicts/`, which a wheel carries inside the package and a checkout beside it."""
    package = Path(__file__).parents[1]
    return (package / "_dicts" if (package / "_dicts").is_dir() else package.parent / "dicts") / name


def jieba_file(name: str) -> Path:
    """A file of jieba's, found without importing jieba, which is slow and noisy."""
    spec = find_spec("jieba")
    assert spec and spec.origin
    return (Path(spec.origin).parent / name).resolve()


@cache
def cache_folder() -> Path:
    """The user's cache folder or, where that is read-only, a private one that lasts as long as the process.

    Never a fixed name in the shared temporary folder: caches hold code, and anyone could plant one there.
    """
    folder = Path(os.environ.get("JIEBA_NEWWORD_CACHE") or platformdirs.user_cache_dir("jieba-newword"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="jieba-newword-cache-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
