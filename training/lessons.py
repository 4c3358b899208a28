"""The strings that the teacher learns from, and those that it then judges. None comes from a set that judges us."""

import random
import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
from planting import coinages
from sources import MARKED, REJECTED, SEGMENTED, listed_terms, model_labels, unjudged_texts

from examples import candidates
from jieba_newword import to_matrix, to_words
from jieba_newword.arrays import to_text
from jieba_newword.lexicon.lexicon import load_lexicon

HAN = re.compile("[\u4e00-\u9fd5]{2,12}")
OPENING_TAGS, CLOSING_TAGS = ("n", "v", "a", "b", "j", "l"), ("n", "vn", "an", "j", "l", "s")
"""How the tags begin of the words that make up terms, and the phrases that pass for terms."""
LEAST_CHANCE, LEAST_FREQUENCY = 0.06, 60
CANDIDATES, PAIRS, KNOWN_WORDS, TERMS = 150_000, 80_000, 30_000, 10_000


def labelled_strings() -> dict[str, bool]:
    of_sources = [labels for source, labels in model_labels().items() if source not in (*SEGMENTED, *MARKED)]
    labels = {word: label for of_source in of_sources for word, label in of_source.items()}
    labels |= {word.lower(): label for word, (_, label) in coinages().items()}
    return dict(zip(_simplified(labels), (label != REJECTED for label in labels.values()), strict=True))


def unlabelled_strings(data: Path) -> list[str]:
    """None is labelled, so the model later learns how far to trust the student on strings that are new to it."""
    texts = _simplified_texts(data)
    known = [word for word in to_text(load_lexicon().word_text).split() if len(word) > 2]
    kinds = [
        (_likely_candidates(texts), CANDIDATES),
        (_neighbouring_words(texts), PAIRS),
        (_simplified(known), KNOWN_WORDS),
        (listed_terms(data), TERMS),
    ]
    labelled = labelled_strings().keys()
    chosen: set[str] = set()
    for strings, most in kinds:
        chosen.update(_varied(set(strings) - labelled - chosen, most))
    return sorted(chosen)


def vocabulary() -> list[str]:
    """The characters and the common words, each of which gets a vector."""
    lexicon = load_lexicon()
    words = sorted(set(_simplified(to_text(lexicon.word_text).split())))
    frequencies = lexicon.simplified.frequencies[lexicon.simplified.entries(to_matrix(words))]
    return [
        word
        for word, frequency in zip(words, frequencies, strict=True)
        if len(word) <= 4 and frequency >= (LEAST_FREQUENCY if len(word) > 1 else 1)
    ]


def _simplified(words: Iterable[str]) -> list[str]:
    return list(to_words(load_lexicon().simplify[to_matrix(list(words))]))


def _simplified_texts(data: Path) -> list[str]:
    forms = load_lexicon().simplify.tolist()
    return [text.translate(forms) for text in unjudged_texts(data)]


def _likely_candidates(texts: list[str]) -> set[str]:
    likely: set[str] = set()
    for text in texts:
        table = candidates(text, min_count=2)
        table = table.take(table["dictionary_frequency"] == 0)
        for start in range(0, len(table), 100_000):
            block = table.take(slice(start, start + 100_000))
            likely.update(block["word"][np.maximum(*block.model.probabilities(block)) >= LEAST_CHANCE])
    return {word.lower() for word in likely}


def _neighbouring_words(texts: list[str]) -> set[str]:
    """Two words in a row, even once. They bring in the words that no candidate holds."""
    dictionary = load_lexicon().simplified
    pairs: set[str] = set()
    for text in texts:
        tokens = dictionary.tokens(text)
        distinct = [token for token in set(tokens) if len(token) <= 4]
        tags = np.array(dictionary.tag_names)[dictionary.tags[dictionary.entries(to_matrix(distinct))]]
        opening = {token for token, tag in zip(distinct, tags, strict=True) if tag.startswith(OPENING_TAGS)}
        closing = {token for token, tag in zip(distinct, tags, strict=True) if tag.startswith(CLOSING_TAGS)}
        pairs.update(first + second for first, second in pairwise(tokens) if first in opening and second in closing)
    return set(filter(HAN.fullmatch, pairs))


def _varied(strings: Collection[str], most: int) -> list[str]:
    """A sample that favours the strings whose first and last two characters few others share."""
    chance = random.Random(0)
    openings = Counter(string[:2] for string in strings)
    closings = Counter(string[-2:] for string in strings)
    turns = {s: chance.expovariate(1) * (openings[s[:2]] * closings[s[-2:]]) ** 0.2 for s in sorted(strings)}
    return sorted(turns, key=turns.__getitem__)[:most]
