from .arrays import (
    Array as Array,
    Block as Block,
    Columns as Columns,
    across as across,
    code_points as code_points,
    lengths_of as lengths_of,
    to_matrix as to_matrix,
    to_text as to_text,
    to_words as to_words,
)
from .corpus.cleaning import RECORD_END as RECORD_END, SOFT_BREAK as SOFT_BREAK
from .corpus.contexts import sample_contexts as sample_contexts
from .corpus.corpus import Corpus as Corpus, encode_corpus as encode_corpus
from .corpus.dotted import count_dotted_names as count_dotted_names
from .corpus.evidence import (
    commonest_neighbours as commonest_neighbours,
    example_sentences as example_sentences,
    text_digest as text_digest,
)
from .corpus.ngrams import ENGINE_COLUMNS as ENGINE_COLUMNS, count_ngrams as count_ngrams, measure as measure
from .corpus.strings import containments as containments, in_clause as in_clause
from .corpus.vocabulary import LATIN_CLASS as LATIN_CLASS
from .errors import NewwordError as NewwordError
from .functions import (
    audit as audit,
    discover as discover,
    evaluate as evaluate,
    explain as explain,
    hot as hot,
    keywords as keywords,
    train as train,
)
from .kernels.encode import FIRST_SPELLED as FIRST_SPELLED, HAN as HAN, LATIN as LATIN, SCRIPTS as SCRIPTS
from .lexicon import word_classes as word_classes
from .lexicon.common import common_words as common_words
from .lexicon.passages import SPAN_COLUMNS as SPAN_COLUMNS, Passages as Passages, read_spans as read_spans
from .miner import Miner as Miner
from .pipeline.generation import screen as screen
from .pipeline.result import Result as Result
from .pipeline.row import Row as Row
from .pipeline.run import Run as Run
from .pipeline.settings import Settings as Settings
from .pipeline.table import Candidates as Candidates, Table as Table
from .plugin.descriptors import (
    Cleaner as Cleaner,
    Effect as Effect,
    Filter as Filter,
    Generator as Generator,
    Option as Option,
    Reader as Reader,
    Refiner as Refiner,
    Scorer as Scorer,
    Sink as Sink,
    Statistic as Statistic,
)
from .plugin.hooks import hookimpl as hookimpl
from .reading.document import Document as Document
from .reading.records import (
    Division as Division,
    MissingColumnError as MissingColumnError,
    Record as Record,
    UnsuitableError as UnsuitableError,
)
from .reading.tables import Merged as Merged
from .runtime.folders import data_file as data_file
from .topics.importance import importance_of as importance_of
from .topics.terms import Terms as Terms
from .userdict.calibration import calibrate as calibrate
from .userdict.entries import Entries as Entries
from .userdict.findings import Finding as Finding
from .userdict.idf import estimate_idf as estimate_idf, stock_idf_text as stock_idf_text
from .userdict.live import LiveDictionary as LiveDictionary
from .verbs.audit import Audit as Audit
from .verbs.evaluate import Evaluation as Evaluation
from .verbs.explain import Explanation as Explanation
from .verbs.train import Training as Training
from .writing.text import aligned as aligned, display_width as display_width, printable as printable
