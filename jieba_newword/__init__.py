"""Chinese new-word discovery for jieba.

These names are the whole public interface, for programs and plugins alike.
Each loads on first use, so that `--help` pays for neither numba nor jieba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            return getattr(import_module("._public", __name__), name)
        raise AttributeError(name)

    def __dir__() -> list[str]:
        return __getattr__("__all__")
