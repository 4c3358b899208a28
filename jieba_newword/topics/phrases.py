"""Phrases of one document: tokens that it repeats side by side, or that the tagger reads as one word."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array, is_in, to_matrix
from ..lexicon import word_classes
from ..lexicon.lexicon import Lexicon
from ..lexicon.passages import SPAN_COLUMNS, Passages, read_spans
from .tokens import CONTENT_TAGS, ENGLISH, GUESS, NO_WORD, Tokens

MOST_TOKENS = 3
LONGEST_PHRASE = 12
"""In characters."""
LEAST_SHARE = 0.25
"""Of the occurrences of a phrase's rarer part. In a long document, any two common words meet twice."""
ONE_WORD, ONE_GUESS, ONE_WITH_A_CHARACTER = 0.3, 0.5, 0.8
"""The least probability with which the tagger must read a phrase as one word. A lone character clings to any name."""
NOUN_TAGS = ("n", "ng", "nr", "nrfg", "nrt", "ns", "nt", "nz", "vn", "j", ENGLISH, "")
PAUSE = "，"


@dataclass(frozen=True)
class Occurrences:
    """Occurrences of terms of one size, in the order of the text."""

    size: int
    """In tokens."""
    starts: Array
    terms: Array
    """Which term each is. The same words are another term in each document."""

    def take(self, rows: Array) -> "Occurrences":
        return Occurrences(self.size, self.starts[rows], self.terms[rows])

    def counts(self) -> Array:
        """How often each occurrence's term occurs."""
        counts: Array = np.bincount(self.terms)[self.terms]
        return counts

    def rows(self, text: Array) -> Array:
        """Each occurrence's tokens."""
        rows: Array = text[self.starts[:, None] + np.arange(self.size)]
        return rows


class Phrasing:
    """What each token can be in a phrase."""

    def __init__(self, tokens: Tokens, lexicon: Lexicon) -> None:
        self._tokens = tokens
        self._lexicon = lexicon
        tags = tokens.tags.astype(str)
        self._guessed = (tokens.origins == GUESS) & ~tokens.glued
        lone = (tokens.lengths == 1) & ~tokens.glued & ~np.isin(tags, (*word_classes.FUNCTION_TAGS, "m", "q"))
        lone &= ~is_in(tokens.folded, set(word_classes.UNTAGGED_FUNCTION_WORDS))
        self.joins: Array = (
            tokens.tagged([*CONTENT_TAGS, ENGLISH]) | self._guessed | (lone & (tokens.origins != NO_WORD))
        )
        self._nominal = np.isin(tags, NOUN_TAGS)

    def find(self, text: Array, words: Occurrences, readings: int) -> list[Occurrences]:
        """The phrases of each size. `words` are the tokens that join, and the tagger reads `readings` pairs at most."""
        terms = np.full(len(text), -1)
        terms[words.starts] = words.terms
        word_counts = np.bincount(words.terms)
        phrases = []
        shorter = words
        for size in range(2, MOST_TOKENS + 1):
            shorter = shorter.take(terms[shorter.starts + size - 1] >= 0)
            following = terms[shorter.starts + size - 1]
            longer_terms = np.unique(shorter.terms << 32 | following, return_inverse=True)[1]
            longer = Occurrences(size, shorter.starts, longer_terms)
            longer = longer.take(self._tokens.lengths[longer.rows(text)].sum(axis=1) <= LONGEST_PHRASE)
            counts = longer.counts()
            rarer = word_counts[longer.rows(terms)].min(axis=1)
            kept = (counts > 1) & (counts >= LEAST_SHARE * rarer)
            shorter = longer.take(counts > 1)
            if size == 2 and readings:
                kept[counts == 1] = self._read_as_one(text, longer.take(counts == 1), readings)
            phrases.append(longer.take(kept))
        return phrases

    def without_lone_guesses(self, text: Array, words: Occurrences, readings: int) -> Occurrences:
        """A guess of jieba's HMM must be repeated, or be read as one word. The longest are read first."""
        doubtful = self._guessed[text[words.starts]] & (words.counts() == 1)
        guesses = words.take(doubtful)
        kept = ~doubtful
        kept[doubtful] = self._read(text, guesses, self._tokens.lengths[text[guesses.starts]], readings) >= ONE_GUESS
        return words.take(kept)

    def _read_as_one(self, text: Array, pairs: Occurrences, readings: int) -> Array:
        """The likeliest are rare words, nouns, and those that no third word adjoins."""
        first, second = pairs.rows(text).T
        promise = (self._tokens.rarity[first] + self._tokens.rarity[second]) / 6
        promise += self._nominal[first] + 2 * self._nominal[second]
        promise -= self.joins[text[pairs.starts - 1]]
        promise -= self.joins[text[pairs.starts + 2]]
        lone = np.minimum(self._tokens.lengths[first], self._tokens.lengths[second]) == 1
        is_one: Array = self._read(text, pairs, promise, readings) >= np.where(lone, ONE_WITH_A_CHARACTER, ONE_WORD)
        return is_one

    def _read(self, text: Array, spans: Occurrences, promise: Array, readings: int) -> Array:
        """The probability that each span is one word. The tagger is slow, so all but the most promising get 0."""
        read = np.argsort(-promise, kind="stable")[:readings]
        probabilities = np.zeros(len(promise))
        if len(read):
            spans = spans.take(read)
            strings = to_matrix(self._tokens.words[spans.rows(text)].sum(axis=1))
            # The text ends with a boundary, which stands in for one before its start.
            left = to_matrix([(word or PAUSE)[::-1] for word in self._tokens.words[text[spans.starts - 1]]])
            right = to_matrix([word or PAUSE for word in self._tokens.words[text[spans.starts + spans.size]]])
            described = read_spans(Passages.around(strings, left, right), self._lexicon)
            probabilities[read] = described[:, SPAN_COLUMNS.index("read_whole")]
        return probabilities
