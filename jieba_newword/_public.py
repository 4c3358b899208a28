"""The public names, which the package hands out on first use."""

from .arrays import Array
from .corpus.contexts import Contexts, sample_contexts
from .corpus.corpus import Corpus, encode_corpus
from .corpus.evidence import Neighbours, commonest_neighbours, example_sentences
from .corpus.ngrams import ENGINE_COLUMNS, count_ngrams, measure
from .corpus.strings import containments, in_clause
from .errors import NewwordError
from .kernels.encode import FIRST_SPELLED
from .learning.model import probability
from .lexicon.measures import measure_words
from .pipeline.ranking import screen
from .pipeline.result import Result, Row
from .pipeline.run import Run
from .pipeline.table import Candidates, Table
from .plugin.descriptors import Cleaner, Filter, Generator, Option, Reader, Scorer, Sink, Statistic
from .plugin.hooks import hookimpl
from .reading.document import Document
from .reading.records import MissingColumnError, Record
from .runtime.folders import data_file
from .userdict.calibration import calibrate
from .verbs.discover import discover
from .verbs.evaluate import Evaluation, evaluate
from .verbs.explain import Explanation, explain
from .verbs.hot import hot
from .verbs.keywords import keywords
from .verbs.train import Training, train
from .writing.text import printable

__all__ = [
    "ENGINE_COLUMNS",
    "FIRST_SPELLED",
    "Array",
    "Candidates",
    "Cleaner",
    "Contexts",
    "Corpus",
    "Document",
    "Evaluation",
    "Explanation",
    "Filter",
    "Generator",
    "MissingColumnError",
    "Neighbours",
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
    "Training",
    "calibrate",
    "commonest_neighbours",
    "containments",
    "count_ngrams",
    "data_file",
    "discover",
    "encode_corpus",
    "evaluate",
    "example_sentences",
    "explain",
    "hookimpl",
    "hot",
    "in_clause",
    "keywords",
    "measure",
    "measure_words",
    "printable",
    "probability",
    "sample_contexts",
    "screen",
    "train",
]
