"""What a person wants to see before judging a word: sentences that use it, and its commonest neighbours."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Array, objects, to_words
from ..kernels.encode import HAN, LATIN, SCRIPTS
from ..lexicon.word_classes import among
from .contexts import Contexts, sample_contexts
from .corpus import Corpus

BLOCK_OCCURRENCES = 100_000
"""A long list of words takes several passes over the text, each of which samples about this many."""
LONGEST_NEIGHBOUR = 16
NEIGHBOUR_BUDGET = 500_000
"""The occurrences to look at, for all the words together."""
FEWEST_SAMPLES = 50
RADIUS = 32
CHOICES = 4
"""Occurrences sampled for each sentence that is wanted."""
FULL_STOPS = "。！？!?…"
SENTENCE_END = re.compile(f"[{FULL_STOPS}]+[”’」』）)]*|[\t\r]")
CLAUSE_END = re.compile(r"[，,；;：:、 ]")
WHOLE_CLAUSES = re.compile(f".{{4,}}(?={CLAUSE_END.pattern})")
COMFORTABLE_LENGTH = 20
CUT_EFFORT = 10
"""A sentence that is cut short reads as badly as one that is this many characters too long."""
LIKENESS = 8
"""Two sentences are the same if they share the word and this many characters on each side, punctuation apart."""
PUNCTUATION = re.compile(r"\W+")

Sentence = tuple[str, str]
"""The text before a word and the text after it."""
Example = tuple[Sentence, int]
"""A sentence and its date, as in `Contexts.day`."""


@dataclass(frozen=True)
class Neighbours:
    """Each side's commonest units, or "" for a boundary, with their counts among `seen` occurrences."""

    left: list[tuple[str, int]]
    right: list[tuple[str, int]]
    seen: int


def commonest_neighbours(corpus: Corpus, words: Sequence[str], most: int = 5, exact: bool = False) -> list[Neighbours]:
    """For each of some distinct words. In a long list the frequent ones are sampled, unless `exact` is set."""
    samples = corpus.size + 1 if exact else max(NEIGHBOUR_BUDGET // max(len(words), 1), FEWEST_SAMPLES)
    found: list[Neighbours] = []
    for block, contexts in _sampled(corpus, words, LONGEST_NEIGHBOUR, samples):
        lefts = _commonest(contexts.word, *_first_units(contexts.left, backwards=True), len(block), most)
        rights = _commonest(contexts.word, *_first_units(contexts.right, backwards=False), len(block), most)
        seen = np.bincount(contexts.word, minlength=len(block))
        found += map(Neighbours, lefts, rights, seen.tolist())
    return found


def example_sentences(corpus: Corpus, words: Sequence[str], most: int = 3) -> list[list[Sentence]]:
    """For each of some distinct words, sentences of a comfortable length that differ around it. "…" marks a cut."""
    return [[sentence for sentence, _ in examples] for examples in dated_examples(corpus, words, most)]


def dated_examples(corpus: Corpus, words: Sequence[str], most: int = 3) -> list[list[Example]]:
    """The sentences of `example_sentences`, each with its line's date."""
    found: list[list[Example]] = []
    for block, contexts in _sampled(corpus, words, RADIUS + 1, CHOICES * most):
        order = _best_first(contexts)
        choices = contexts.take(order[_ranks(contexts.word[order]) < 2 * most])  # some may prove to be repeats
        passages = list(zip(choices.texts(), choices.day.tolist(), strict=True))
        for word, rows in zip(block, _rows(choices.word, len(block)), strict=True):
            found.append(_distinct(word, passages[rows], most))
    return found


def text_digest(corpus: Corpus) -> str:
    """A name for the text that was mined, which no other text has."""
    digest = hashlib.sha256()
    for shard in corpus.lines.shards:
        digest.update(shard.text()[1:].data)  # without its first line end, wherever the shards were cut
    return digest.hexdigest()


def _sampled(
    corpus: Corpus, words: Sequence[str], radius: int, samples: int
) -> Iterator[tuple[Sequence[str], Contexts]]:
    """Blocks of the words, each with a sample of their contexts."""
    counts = corpus.count(words)
    strides = np.maximum(counts // samples, 1)
    blocks = np.cumsum(counts // strides) // BLOCK_OCCURRENCES
    starts = np.unique(blocks, return_index=True)[1].tolist()
    for start, stop in pairwise([*starts, len(words)]):
        block = slice(start, stop)
        yield words[block], sample_contexts(corpus, words[block], radius, strides[block])


def _rows(owners: Array, words: int) -> Iterator[slice]:
    """Each word's rows, given the sorted number of the word that owns each row."""
    edges = np.searchsorted(owners, np.arange(words + 1)).tolist()
    return map(slice, edges, edges[1:])


def _ranks(owners: Array) -> Array:
    """Each row's place among the rows of its word."""
    ranks: Array = np.arange(len(owners)) - np.searchsorted(owners, owners)
    return ranks


def _first_units(side: Array, backwards: bool) -> tuple[Array, Array]:
    """The distinct units next to the word, and which of them each row has."""
    scripts = SCRIPTS[side[:, 0]]
    characters, numbers = np.unique(side[:, 0] * (scripts == HAN), return_inverse=True)
    latin = side[scripts == LATIN]
    spelled = to_words(latin * np.logical_and.accumulate(SCRIPTS[latin] == LATIN, axis=1))
    runs, run_numbers = np.unique(spelled.astype(str), return_inverse=True)
    numbers[scripts == LATIN] = len(characters) + run_numbers
    names = [run[::-1] if backwards else run for run in runs.tolist()]
    return objects([*to_words(characters[:, None]), *names]), numbers


def _commonest(owners: Array, units: Array, numbers: Array, words: int, most: int) -> list[list[tuple[str, int]]]:
    """Each word's commonest units, with their counts. Of equals, the first seen comes first."""
    _, firsts, counts = np.unique(owners * len(units) + numbers, return_index=True, return_counts=True)
    order = np.lexsort((firsts, -counts, owners[firsts]))
    kept = order[_ranks(owners[firsts[order]]) < most]
    counted = list(zip(units[numbers[firsts[kept]]], counts[kept].tolist(), strict=True))
    return [counted[rows] for rows in _rows(owners[firsts[kept]], words)]


def _best_first(contexts: Contexts) -> Array:
    """The rows, by word. Those with a neighbour that an easier row has too come later, and then the hard to read."""
    before, after = _reach(contexts.left), _reach(contexts.right)
    cuts = (before > RADIUS).astype(np.int64) + (after > RADIUS)
    effort = np.abs(before + after - COMFORTABLE_LENGTH) + CUT_EFFORT * cuts
    easiest = np.lexsort((effort, contexts.word))
    owners = contexts.word[easiest]
    repeats = np.full(len(easiest), 2)
    for side in (contexts.left, contexts.right):
        firsts = np.unique(owners << 32 | side[easiest, 0], return_index=True)[1]
        repeats[firsts] -= 1
    order: Array = easiest[np.lexsort((repeats, owners))]
    return order


def _reach(side: Array) -> Array:
    """How many characters of each row belong to the word's sentence."""
    is_end = among(side, f"\0{FULL_STOPS}\t\r")
    reach: Array = np.where(is_end.any(axis=1), is_end.argmax(axis=1), side.shape[1])
    return reach


def _distinct(word: str, passages: list[Example], most: int) -> list[Example]:
    """The first sentences, but for those that hold the word twice and so come again, or that differ only in signs."""
    chosen: list[Example] = []
    shown = ""
    for (left, right), day in passages:
        before, after = _opening(left), _ending(right)
        if chosen and PUNCTUATION.sub("", before[-LIKENESS:] + word + after[:LIKENESS]) in shown:
            continue
        chosen.append(((before, after), day))
        if len(chosen) == most:
            break
        shown += PUNCTUATION.sub("", before + word + after) + "\n"
    return chosen


def _opening(before: str) -> str:
    text = SENTENCE_END.split(before)[-1]
    if len(text) <= RADIUS:
        return text.lstrip()
    comma = CLAUSE_END.search(text, 0, RADIUS - 4)
    return f"…{text[comma.end() if comma else 1 :].lstrip()}"


def _ending(after: str) -> str:
    if end := SENTENCE_END.search(after):
        return after[: end.end()].rstrip()
    if len(after) <= RADIUS:
        return after.rstrip()
    clauses = WHOLE_CLAUSES.match(after)
    return f"{(clauses[0] if clauses else after[:RADIUS]).rstrip()}…"
