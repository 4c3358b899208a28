"""The public names, which the package hands out on first use."""

from .arrays import Array
from .corpus.contexts import Contexts, sample_contexts
from .corpus.corpus import Corpus, encode_corpus
from .corpus.ngrams import ENGINE_COLUMNS, count_ngrams, measure
from .errors import NewwordError
from .kernels.encode import FIRST_SPELLED
from .learning.model import probability
from .pipeline.result import Result, Row
from .pipeline.run import Run
from .pipeline.table import Candidates, Table
from .plugin.descriptors import Filter, Generator, Option, Reader, Scorer, Sink, Statistic
from .plugin.hooks import hookimpl
from .reading.document import Document
from .reading.records import MissingColumnError, Record
from .runtime.folders import data_file
from .verbs.discover import discover
from .verbs.hot import hot
from .verbs.keywords import keywords

__all__ = [
    "ENGINE_COLUMNS",
    "FIRST_SPELLED",
    "Array",
    "Candidates",
    "Contexts",
    "Corpus",
    "Document",
    "Filter",
    "Generator",
    "MissingColumnError",
    "NewwordError",
    "Option",
    "Reader",
    "Record",
    "Result",
    "Row",
    "Run",
    "Scorer",
    "Sink",
    "Statistic",
    "Table",
    "count_ngrams",
    "data_file",
    "discover",
    "encode_corpus",
    "hookimpl",
    "hot",
    "keywords",
    "measure",
    "probability",
    "sample_contexts",
]
