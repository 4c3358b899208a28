"""The keywords of a whole text, or of each of its documents."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np

from ..arrays import Array, Columns
from ..corpus.documents import Seen, count_documents
from ..lexicon.folding import fold_words
from ..pipeline.ledger import Ledger
from ..pipeline.run import Run
from ..pipeline.selection import Choice, select
from ..pipeline.table import Table, join
from ..plugin.descriptors import Scorer
from .phrases import Phrasing
from .terms import PHRASE, Terms, Wanted, terms_of_documents, terms_of_text
from .tokens import CONTENT_TAGS, ENGLISH, GUESS, KNOWN, CutShard, Tokens

DEFAULT_SCORER = "keyword"
SHORT_TEXT = 2000
"""In tokens. Up to this size a whole text is read as one document, for its phrases and its order."""
READINGS = 2000
"""The phrases that the tagger reads in one run, shared out evenly over the text."""
MAIN_WORDS = 300
"""Of a long text. The tagger reads those that the dictionary knows."""
NOUN_KINDS = ("noun", "verbal_noun", "person", "place", "organisation", "title", "proper")
UNSEEN_DOCUMENTS = 5
"""Added to the number of documents, so that a handful of them do not decide what is common."""
LISTED = ("word", "count", "new", "tag", "found", "document")


@dataclass(frozen=True)
class Ranking:
    """How to rank a text's tokens."""

    run: Run
    scorer: Scorer
    top: int | None = None
    pos: Sequence[str] | None = None

    def of_text(self, tokens: Tokens, idf: Array | None = None) -> Columns:
        """The keywords of all the text, best first."""
        wanted = self._wanted(tokens, np.ones(len(tokens)) if idf is None else idf)
        if 0 < _size(tokens.shards) <= SHORT_TEXT:
            text = np.concatenate([shard.stream().rows for shard in tokens.shards])
            phrasing = Phrasing(tokens, self.run.lexicon)
            listed = self._of_short(wanted, phrasing, text, np.zeros(len(text), np.int64))
        else:
            listed = self._listed(self._with_usage(self._long_terms(wanted, tokens.shards)))
        del listed["document"]
        return listed

    def of_documents(self, tokens: Tokens, idf: Array) -> Columns:
        """Each document's keywords, best first."""
        wanted = self._wanted(tokens, idf)
        task = partial(self._of_batch, wanted, Phrasing(tokens, self.run.lexicon))
        parts = list(self.run.workspace.map("ranking", task, _batches(tokens.shards)))
        return join(parts) if parts else self._listed(self._long_terms(wanted, []))

    def _wanted(self, tokens: Tokens, idf: Array) -> Wanted:
        if self.pos is not None:
            return Wanted(tokens, tokens.tagged(self.pos), idf, self.pos)
        guessed = (tokens.origins == GUESS) & ~tokens.glued & (tokens.lengths > 1)
        return Wanted(tokens, tokens.tagged([*CONTENT_TAGS, ENGLISH]) | guessed, idf)

    def _of_batch(self, wanted: Wanted, phrasing: Phrasing, documents: tuple[int, int]) -> Columns:
        first, last = documents
        shards = [shard for shard in wanted.tokens.shards if shard.documents[0] <= last and first <= shard.documents[1]]
        if len(shards) > 2:
            return self._listed(self._long_terms(wanted, shards, documents))
        streams = [shard.stream(documents=documents) for shard in shards]
        text = np.concatenate([stream.rows for stream in streams])
        owners = np.concatenate([stream.each_token(stream.documents) for stream in streams])
        return self._of_short(wanted, phrasing, text, owners)

    def _of_short(self, wanted: Wanted, phrasing: Phrasing, text: Array, documents: Array) -> Columns:
        share = len(text) / _size(wanted.tokens.shards)
        readings = math.ceil(READINGS * share) if self.run.settings.has_tagger else 0
        terms = terms_of_documents(self.run, wanted, phrasing, text, documents, readings)
        return self._listed(terms, _needless_phrases(terms, wanted.tokens))

    def _long_terms(self, wanted: Wanted, shards: list[CutShard], document: tuple[int, int] | None = None) -> Terms:
        """Discovery has had its say on a long text's guesses, so those that are left are no words."""
        wanted = replace(wanted, chosen=wanted.chosen & (wanted.tokens.origins != GUESS))
        parts = [partial(shard.stream, documents=document) for shard in shards]
        return terms_of_text(self.run, wanted, parts, document[0] if document else 0)

    def _with_usage(self, terms: Terms) -> Terms:
        """jieba has one tag for each word, and calls 有点 a noun. The tagger sees how this text uses its main words."""
        columns = terms.columns
        rows = np.argsort(-columns["count"] * columns["rarity"], kind="stable")[:MAIN_WORDS]
        rows = rows[columns["origin"][rows] == KNOWN]
        if self.run.settings.has_tagger and len(rows):
            read = Table.of_words(self.run, list(columns["word"][rows]))
            columns["as_noun"][rows] = sum(read[f"read_last_{kind}"] for kind in NOUN_KINDS)
        return terms

    def _listed(self, terms: Terms, left_out: Sequence[int] = ()) -> Columns:
        scores = terms.scored_by(self.scorer)
        scores[list(left_out)] = np.nan
        columns = {name: terms.columns[name] for name in LISTED}
        order = np.lexsort((-scores, columns["document"]))
        ranked = Table(
            self.run,
            {"word": columns["word"][order], "score": scores[order], "document": columns["document"], "row": order},
        )
        choice = Choice(self.scorer.threshold, self.top, per="document" if self.top else None)
        rows = select(ranked, choice, Ledger()).columns["row"]
        return {name: column[rows] for name, column in columns.items()} | {"score": scores[rows]}


def _needless_phrases(terms: Terms, tokens: Tokens) -> list[int]:
    """The rows of phrases that spell a token, a blocked word, or another phrase of their document."""
    rows = np.flatnonzero(terms["origin"] == PHRASE)
    spelled = zip(terms["document"][rows].tolist(), fold_words(terms.run.lexicon, terms["word"][rows]), strict=True)
    distinct = dict(zip(spelled, rows.tolist(), strict=True))
    needed = {row for (_, word), row in distinct.items() if word not in tokens.spelled and word not in tokens.blocked}
    return list({*rows.tolist()} - needed)


def document_counts(run: Run, tokens: Tokens) -> tuple[Array, int]:
    """How many documents hold each token, and how many hold any text."""
    counts = count_documents(run.workspace.map("counting documents", _see, tokens.shards), len(tokens))
    return counts, int(counts[0])  # every line ends with a boundary


def inverse_frequency(counts: Array, documents: int) -> Array:
    """The IDF of words that so many of the documents hold."""
    idf: Array = np.log((documents + UNSEEN_DOCUMENTS) / np.maximum(counts, 1))
    return idf


def _see(shard: CutShard) -> Seen:
    stream = shard.stream()
    return Seen.of(stream.rows, stream.each_token(stream.documents), shard.documents)


def _batches(shards: list[CutShard]) -> list[tuple[int, int]]:
    """Ranges of documents: those within one shard, and each that crosses from one to the next by itself."""
    starts = {shard.documents[0] for shard in shards} | {shard.documents[1] + 1 for shard in shards}
    return [(first, following - 1) for first, following in pairwise(sorted(starts))]


def _size(shards: list[CutShard]) -> int:
    return sum(shard.rows.shape[0] for shard in shards)
