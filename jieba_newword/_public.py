"""The public names, which the package hands out on first use."""

from .errors import NewwordError
from .plugin.descriptors import Filter, Generator, Option, Reader, Scorer, Sink, Statistic
from .plugin.hooks import hookimpl

__all__ = [
    "Filter",
    "Generator",
    "NewwordError",
    "Option",
    "Reader",
    "Scorer",
    "Sink",
    "Statistic",
    "hookimpl",
]
