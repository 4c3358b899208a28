"""A text as jieba tokens, with what the dictionary and the glossary say about each distinct one."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

import numpy as np

from ..arrays import NEWLINE, Array, across, is_in, lengths_of, objects, spread, to_matrix
from ..corpus.corpus import LONGEST, Corpus, encode_corpus
from ..corpus.lines import Lines, Shard
from ..kernels.encode import FIRST_SPELLED, LAST_LINK, LATIN, NUMBER, SCRIPTS
from ..lexicon.folding import fold_words
from ..lexicon.lexicon import Lexicon
from ..lexicon.word_classes import english_function_words
from ..pipeline.run import Run
from ..runtime.scratch import Mapped, Scratch, Stored
from .glossary import NOUN, Glossary

BOUNDARY = 0
"""The row of punctuation, of blocked words and of tokens that are too long to be words."""
KNOWN, FIND, OWN, SPELLED, GUESS, NO_WORD = "known", "find", "own", "latin", "guess", ""
"""Origins: the main dictionary, discovery, the user, a Latin word, jieba's HMM, and others, such as numbers."""
UNTAGGED = "x"
"""The tag of a word in a main dictionary that gives none."""
ENGLISH = "eng"
AMOUNT = re.compile(r"[0-9.-]+[a-z]+")
"""Such as 10ml. A capital makes a name, as in 5G."""
CONTENT_TAGS = ("n", "nr", "nrfg", "nrt", "ns", "nt", "nz", "v", "vn", "a", "an", "b", "i", "j", "l", "s", "t", "z")
"""Nouns, names, places, verbs, adjectives, idioms, abbreviations and times, among which jieba has the festivals."""


@dataclass(frozen=True)
class Stream:
    """Some lines' tokens, in order. Each line ends with a boundary."""

    rows: Array
    line_sizes: Array
    times: Array
    documents: Array
    """Of each line, as `times` is."""

    def each_token(self, of_lines: Array) -> Array:
        return np.repeat(of_lines, self.line_sizes)


@dataclass(frozen=True)
class CutShard:
    """The tokens of one shard of the text."""

    rows: Mapped
    lines: Stored[Array]
    """Three rows: each line's number of tokens, its time and its document."""
    times: tuple[int, int]
    documents: tuple[int, int]
    """The first and the last, as in `times`."""

    def stream(self, *, times: tuple[int, int] | None = None, documents: tuple[int, int] | None = None) -> Stream:
        """The lines of these times and documents, from the first to the last. It costs what they hold."""
        sizes, line_times, line_documents = self.lines.load()
        kept = _within(line_times, times or self.times) & _within(line_documents, documents or self.documents)
        rows = self.rows.view()
        if not kept.all():
            stops = np.cumsum(sizes)[kept]
            rows = rows[spread(stops - sizes[kept], stops)]
        return Stream(rows, sizes[kept], line_times[kept], line_documents[kept])


@dataclass(frozen=True)
class Tokens:
    """One row for each distinct token, in code point order. The first is the boundary."""

    shards: list[CutShard]
    words: Array
    folded: Array
    lengths: Array
    counts: Array
    origins: Array
    tags: Array
    """The user's part of speech, the main dictionary's or the tagger's; `eng` for a Latin word; or else ""."""
    rarity: Array
    """-ln of the word's share of ordinary text, by the main dictionary."""
    glued: Array
    """Whether it holds a character that is a function word by itself."""
    new: Array
    """Whether neither the main dictionary nor the user has it."""
    found: Array
    """Whether discovery lists it."""
    blocked: frozenset[str]
    """Folded."""

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def spelled(self) -> frozenset[str]:
        """Every token, folded."""
        return frozenset(self.folded)

    @property
    def added(self) -> Array:
        """Whether each word is a find or one of the user's own."""
        return np.isin(self.origins, (FIND, OWN))

    def shards_during(self, times: tuple[int, int]) -> list[CutShard]:
        """Those that may have lines from the first of these times to the last."""
        return [shard for shard in self.shards if shard.times[0] <= times[1] and times[0] <= shard.times[1]]

    def tagged(self, tags: Collection[str]) -> Array:
        """The words of two characters or more with one of these parts of speech. Added words need none."""
        chosen: Array = (np.isin(self.tags.astype(str), [*tags, UNTAGGED]) | self.added) & (self.lengths > 1)
        return chosen


def cut_tokens(run: Run, lines: Lines, glossary: Glossary, scripts_together: bool = False) -> Tokens:
    """Cut these lines of a run with the glossary. With `scripts_together`, 车站 and 車站 count as the commoner."""
    corpus = encode_corpus(lines, run.lexicon, run.workspace, tokens=glossary.cutter)
    units, words = _distinct(corpus, glossary)
    folded = fold_words(run.lexicon, words)
    allowed = np.flatnonzero(~is_in(folded, glossary.blocked) | (units == BOUNDARY))
    units, words, folded = units[allowed], words[allowed], folded[allowed]
    counts = corpus.unit_counts[units]
    rows = np.arange(len(units))
    if scripts_together:
        shown, rows = np.unique(_commonest_spellings(folded, counts), return_inverse=True)
        words, folded = words[shown], folded[shown]
        counts = np.bincount(rows, counts).astype(np.int64)
    return Tokens(
        shards=_cut_shards(corpus, units, rows),
        words=words,
        folded=folded,
        blocked=glossary.blocked,
        counts=counts,
        **_described(run, glossary, words, folded, counts),
    )


def _distinct(corpus: Corpus, glossary: Glossary) -> tuple[Array, Array]:
    """The tokens that may be words: their units, and their spellings."""
    characters = np.flatnonzero(corpus.unit_counts[:FIRST_SPELLED])
    units = {"": BOUNDARY} | {chr(unit): unit for unit in characters[characters > LAST_LINK].tolist()}
    longest = max([LONGEST, *map(len, glossary.finds)])
    spelled = islice(enumerate(corpus.vocabulary.spellings, FIRST_SPELLED), 1, None)  # the first stands for none
    units |= {word: unit for unit, word in spelled if len(word) <= longest}
    words = sorted(units)
    return np.array([units[word] for word in words], np.int64), objects(words)


def _commonest_spellings(folded: Array, counts: Array) -> Array:
    """For each token, the row of the commonest one that is folded alike."""
    rarest_first = np.argsort(counts, kind="stable")
    commonest = dict(zip(folded[rarest_first], rarest_first.tolist(), strict=True))
    return np.fromiter(map(commonest.__getitem__, folded), np.int64, len(folded))


def _described(run: Run, glossary: Glossary, words: Array, folded: Array, counts: Array) -> dict[str, Array]:
    characters = to_matrix(words)
    frequencies, tags = _in_dictionary(run.lexicon, characters)
    known = frequencies > 0
    own = is_in(folded, glossary.own)
    is_find = is_in(folded, glossary.finds) & ~known
    latin = (SCRIPTS[characters] == LATIN).any(axis=1)
    latin[latin] = [word.lower() != word.upper() and not AMOUNT.fullmatch(word) for word in words[latin]]
    plain = np.fromiter(map(str.isalpha, words), bool, len(words))
    grammar = _english_grammar(words, folded, counts, latin)
    kinds = {OWN: own, KNOWN: known, FIND: is_find, NO_WORD: grammar, SPELLED: latin, GUESS: plain}
    origins = np.select(list(kinds.values()), list(kinds), default=NO_WORD)
    finds = [glossary.finds[word] for word in folded[is_find]]
    found = np.zeros(len(words), bool)
    found[is_find] = [find.confirmed for find in finds]
    lacking = ~own
    lacking[own & found] = [not run.lists.has(word) for word in words[own & found]]  # jieba needs each spelling
    tags[origins == SPELLED] = ENGLISH
    tags[own & ~known] = NOUN
    tags[is_find] = [find.tag or NOUN for find in finds]
    if run.lists.tags:
        tags = objects([run.lists.tag_of(word) or tag for word, tag in zip(words, tags, strict=True)])
    return {
        "lengths": lengths_of(characters),
        "origins": origins.astype(object),
        "tags": tags,
        "rarity": -run.lexicon.simplified.rarest - np.log1p(frequencies),
        "glued": across(np.logical_or, run.lexicon.glue[characters]),
        "new": ~known & lacking,
        "found": found,
    }


def _english_grammar(words: Array, folded: Array, counts: Array, latin: Array) -> Array:
    """Function words come in company. One without it is a term, as in can总线; so are IT and WHO."""
    listed = is_in(folded, english_function_words())
    listed[listed] = [not word.isupper() for word in words[listed]]
    among_their_like = 2 * counts <= counts[listed].sum()
    among_english = counts <= counts[latin & ~listed].max(initial=0)
    grammar: Array = listed & (among_their_like | among_english)
    return grammar


def _in_dictionary(lexicon: Lexicon, characters: Array) -> tuple[Array, Array]:
    """Each word's frequency and tag, in either script."""
    dictionary = lexicon.simplified
    entries = dictionary.entries(lexicon.simplify[characters])
    frequencies = dictionary.frequencies[entries]
    return frequencies, np.where(frequencies > 0, objects(dictionary.tag_names)[dictionary.tags[entries]], "")


def _cut_shards(corpus: Corpus, units: Array, their_rows: Array) -> list[CutShard]:
    rows = np.full(len(corpus.vocabulary), BOUNDARY, np.int32)
    rows[units] = their_rows
    lengths = np.ones(len(rows), np.int32)
    lengths[FIRST_SPELLED:] = list(map(len, corpus.vocabulary.spellings))
    scratch = corpus.workspace.scratch
    task = partial(_cut_shard, scratch, scratch.map(rows), scratch.map(lengths))
    shards = corpus.workspace.map("cutting", task, list(zip(corpus.lines.shards, corpus.shards, strict=True)))
    return [shard for shard in shards if shard]


def _cut_shard(scratch: Scratch, rows: Mapped, lengths: Mapped, work: tuple[Shard, Mapped]) -> CutShard | None:
    text, times, documents = work[0].passage()
    if not len(times):
        return None
    units = work[1].view() & NUMBER
    line_ends = np.searchsorted(np.cumsum(lengths.view()[units]), np.flatnonzero(text == NEWLINE), "right")
    return CutShard(
        scratch.map(rows.view()[units[1 : line_ends[-1] + 1]]),
        scratch.store(np.stack([np.diff(line_ends), times, documents])),
        (int(times.min()), int(times.max())),
        (int(documents[0]), int(documents[-1])),
    )


def _within(values: Array, span: tuple[int, int]) -> Array:
    inside: Array = (span[0] <= values) & (values <= span[1])
    return inside
