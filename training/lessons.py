"""The strings that the teacher learns from, and those that it then judges. None comes from a set that judges us."""

import random
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import numpy as np
from planting import coinages
from sources import MARKED, REJECTED, SEGMENTED, listed_terms, model_labels, unjudged_texts
from word_pairs import word_pairs

from examples import candidates
from jieba_newword import Table, to_matrix, to_words
from jieba_newword.arrays import objects, to_text
from jieba_newword.lexicon.lexicon import load_lexicon
from jieba_newword.pipeline.kit import Kit
from jieba_newword.pipeline.opening import open_run

PHRASES = Path(__file__).with_name("phrases.tsv")
HAN = re.compile("[\u4e00-\u9fd5]{2,12}")
OPENING_TAGS, CLOSING_TAGS = ("n", "v", "a", "b", "j", "l"), ("n", "vn", "an", "j", "l", "s")
"""How the tags begin of the words that make up terms, and the phrases that pass for terms."""
LEAST_CHANCE, LEAST_FREQUENCY = 0.06, 60
CANDIDATES, PAIRS, INVENTED_PAIRS, KNOWN_WORDS, TERMS = 94_000, 79_000, 22_000, 25_000, 14_000
GENERAL_PAIRS, RECOMBINED, RECOMBINED_SHORT, LONG_STRINGS = 275_000, 25_000, 25_000, 16_000
LEAST_COHESION, LEAST_LOG_PROBABILITY = 2.0, -18.9
"""Of a pair of words in general Chinese. A looser or a rarer one would seldom be a candidate."""
INVENTIONS, FREQUENCY_POWER = 400_000, 0.7
PLAIN_ODDS, LONG = -2.5, 6
"""A string teaches less if the shipped student puts it below these log-odds, or if it is longer than this."""


def written_phrases() -> dict[str, bool]:
    """Model-written terms, firms, products, slang and loose phrases, which the texts have too few of."""
    rows = (line.split("\t") for line in PHRASES.read_text(encoding="utf-8").splitlines()[1:])
    return {string.lower(): label != REJECTED for label, strings in rows for string in strings.split()}


def labelled_strings() -> dict[str, bool]:
    of_sources = [labels for source, labels in model_labels().items() if source not in (*SEGMENTED, *MARKED)]
    labels = {word: label for of_source in of_sources for word, label in of_source.items()}
    labels |= {word.lower(): label for word, (_, label) in coinages().items()}
    return dict(zip(_simplified(labels), (label != REJECTED for label in labels.values()), strict=True))


def unlabelled_strings(data: Path, open_gram: Path) -> list[str]:
    """None is labelled, so the model later learns how far to trust the student on strings that are new to it."""
    texts = _simplified_texts(data)
    likely, terms = _likely_candidates(texts), listed_terms(data)
    known = _simplified(word for word in to_text(load_lexicon().word_text).split() if len(word) > 2)
    kinds = [
        (likely, CANDIDATES),
        (_neighbouring_words(texts), PAIRS),
        (_general_pairs(open_gram), GENERAL_PAIRS),
        (_invented_pairs(), INVENTED_PAIRS),
        (_recombined_terms(), RECOMBINED),
        (_recombined_short_words(), RECOMBINED_SHORT),
        (known, KNOWN_WORDS),
        (terms, TERMS),
        ([string for string in (*terms, *known, *likely) if len(string) > LONG], LONG_STRINGS),
    ]
    labelled = labelled_strings().keys() | written_phrases().keys()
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


@contextmanager
def table_of(strings: list[str]) -> Iterator[Table]:
    kit = Kit({})
    with open_run(kit, strings, kit.settings("discover", {})) as run:
        yield Table(run, {"word": objects(strings)})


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


def _general_pairs(open_gram: Path) -> set[str]:
    pairs = word_pairs(open_gram, LEAST_COHESION)
    common = [pair for pair, log_probability in pairs.items() if log_probability >= LEAST_LOG_PROBABILITY]
    return set(_simplified(filter(HAN.fullmatch, common)))


def _recombined_terms() -> set[str]:
    """The written names and terms with their halves swapped, so that a brand meets other trades and model numbers."""
    chance = random.Random(0)
    terms = [string for string, is_term in written_phrases().items() if is_term and len(string) > 3]
    return {chance.choice(terms)[:2] + chance.choice(terms)[2:] for _ in range(2 * RECOMBINED)}


def _recombined_short_words() -> set[str]:
    """The same for the short written strings, most of which are slang: each first character meets other endings."""
    chance = random.Random(0)
    short = [string for string in written_phrases() if len(string) <= 3 and HAN.fullmatch(string)]
    return {chance.choice(short)[0] + chance.choice(short)[1:] for _ in range(2 * RECOMBINED_SHORT)}


def _invented_pairs() -> set[str]:
    """Common words side by side at random. jieba's frequencies are those of news, whose words the texts lack."""
    dictionary = load_lexicon().simplified
    words = np.array(vocabulary())
    entries = dictionary.entries(to_matrix(words.tolist()))
    tags = np.array(dictionary.tag_names)[dictionary.tags[entries]]
    chance = np.random.default_rng(0)
    halves = []
    for wanted in (OPENING_TAGS, CLOSING_TAGS):
        weights = dictionary.frequencies[entries] ** FREQUENCY_POWER * [tag.startswith(wanted) for tag in tags]
        halves.append(chance.choice(words, INVENTIONS, p=weights / weights.sum()))
    return set(filter(HAN.fullmatch, np.char.add(*halves).tolist()))


def _varied(strings: Collection[str], most: int) -> list[str]:
    """A sample that favours short strings that may be terms, and those whose two ends few others share."""
    chance = random.Random(0)
    ordered = sorted(strings)
    openings = Counter(string[:2] for string in ordered)
    closings = Counter(string[-2:] for string in ordered)
    with table_of(ordered) as table:
        dullness = np.exp(np.clip(PLAIN_ODDS - table["wording_odds"], 0, 3)) * np.maximum(table["length"] - LONG + 1, 1)
    turns = [chance.expovariate(1) * (openings[s[:2]] * closings[s[-2:]]) ** 0.2 for s in ordered]
    return [ordered[row] for row in np.argsort(turns * dullness)[:most]]
