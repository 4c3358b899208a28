"""The public names, which the package hands out on first use."""

from .errors import NewwordError
from .plugin.descriptors import Filter, Generator, Option, Reader, Scorer, Sink, Statistic
from .plugin.hooks import hookimpl
from .reading.document import Document
from .reading.records import MissingColumnError, Record

__all__ = [
    "Document",
    "Filter",
    "Generator",
    "MissingColumnError",
    "NewwordError",
    "Option",
    "Reader",
    "Record",
    "Scorer",
    "Sink",
    "Statistic",
    "hookimpl",
]
