"""Strings that cohere in a window of news but name nothing. They go by their kind: there is no list of stop words."""

import re
from collections import Counter

import numpy as np

from ..arrays import Array, to_matrix, to_words
from ..corpus.contexts import sample_contexts
from ..corpus.vocabulary import LATIN_CLASS, LATIN_RUN
from ..lexicon.measures import measure_words
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.tokens import tags_of

FUNCTION_TAGS = ("r", "rr", "rz", "c", "p", "u", "y", "e", "mq")
"""Pronouns, question words, conjunctions, prepositions and particles."""
BRACKETS = ("《》", "〈〉", "「」", "『』", "“”")
AFTER_NUMBER = re.compile(r"(?<!\d)(\d{2,3})[\s」”]+$")
"""Not a year, which goes before any event's name."""
AFTER_LATIN = re.compile(rf"[A-Za-z][{LATIN_CLASS}]*,?(?: \d+)? $")
DEMONSTRATIVES = "本这那该此每各哪某"
RADIUS = 16
SAMPLES = 64
MOSTLY = 0.6


def are_phrases(run: Run, words: Array, guessed: bool = False) -> Array:
    """For words that the dictionary lacks. Less is enough to rule out those that jieba's HMM merely `guessed`."""
    if not len(words):
        return np.zeros(0, bool)
    table = Table.of_words(run, list(words))
    contexts = sample_contexts(run.corpus, words, RADIUS, np.maximum(run.corpus.count(words) // SAMPLES, 1))
    sides: list[list[tuple[str, str]]] = [[] for _ in words]
    for row, texts in zip(contexts.word.tolist(), contexts.texts(), strict=True):
        sides[row].append(texts)
    tails = np.array(list(map(_is_tail, words, sides)))
    glued = run.lexicon.glue[table["characters"]].any(axis=1) if guessed else _glued_to_a_word(table)
    vouched = np.array(list(map(_is_quoted, sides))) | np.isin(words, run.lists.accepted)
    phrases: Array = (tails | glued | are_pointers(run, words) | _has_function_word(table)) & ~vouched
    return phrases


def are_pointers(run: Run, words: Array) -> Array:
    """A demonstrative and a measure word, as in 本期节目, point at a topic without naming it."""
    measures = set(measure_words())
    openings = to_words(run.lexicon.simplify[to_matrix(words)[:, :2]])
    return np.array([opening[0] in DEMONSTRATIVES and opening[1:] in measures for opening in openings], bool)


def have_loose_ends(table: Table) -> Array:
    """Whether a string opens with a function character, or runs on into a verb as a name does in a headline."""
    lexicon, last = table.run.lexicon, (np.arange(len(table)), table["pieces"] - 1)
    opens = lexicon.glue[table["characters"][:, 0]] & (table["piece_sizes"][:, 0] == 1)
    loose: Array = opens | ((_piece_tags(table)[last] == "v") & (table["length"] > 3))
    return loose


def _piece_tags(table: Table) -> Array:
    dictionary = table.run.lexicon.simplified
    tags: Array = np.array(dictionary.tag_names)[dictionary.tags[table["piece_entries"]]]
    return tags


def _is_quoted(sides: list[tuple[str, str]]) -> bool:
    """A title or a catchphrase can have any grammar."""
    return sum(before[-1:] + after[:1] in BRACKETS for before, after in sides) > MOSTLY * len(sides)


def _is_tail(word: str, sides: list[tuple[str, str]]) -> bool:
    """Whether only a space makes it look free of what it continues: the Pro of a model's name, or 618 家电促销."""
    if LATIN_RUN.fullmatch(word):
        return sum(bool(AFTER_LATIN.search(before)) for before, _ in sides) > MOSTLY * len(sides)
    numbers = Counter(match[1] for before, _ in sides if (match := AFTER_NUMBER.search(before)))
    return max(numbers.values(), default=0) > MOSTLY * len(sides)


def _has_function_word(table: Table) -> Array:
    """The way that a site's questions are put repeats as often as any name. One character proves nothing."""
    return np.asarray((np.isin(_piece_tags(table), FUNCTION_TAGS) & (table["piece_sizes"] > 1)).any(axis=1))


def _glued_to_a_word(table: Table) -> Array:
    """A function character on either end of what is a longer word without it: 和/健康码."""
    lexicon, words, rows = table.run.lexicon, table["word"], np.arange(len(table))
    characters, sizes, listed = table["characters"], table["piece_sizes"], set(words)
    opens = lexicon.glue[characters[:, 0]] & (sizes[:, 0] == 1)
    closes = lexicon.glue[characters[rows, table["length"] - 1]] & (sizes[rows, table["pieces"] - 1] == 1)
    glued = np.zeros(len(table), bool)
    for edge, rests in ((opens, [word[1:] for word in words]), (closes, [word[:-1] for word in words])):
        whole = (tags_of(lexicon, np.array(rests)) != "") | np.array([rest in listed for rest in rests])
        glued |= edge & whole & (table["length"] > 3)
    return glued
