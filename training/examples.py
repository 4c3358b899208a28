"""A source's candidates as examples: their features, and what people, lists and the model's labels say of them."""

import random
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from sources import FRAGMENT, REJECTED, SOUND, Source

from jieba_newword import SPAN_COLUMNS, Array, Table, to_matrix
from jieba_newword.arrays import to_words
from jieba_newword.learning.gold import Gold, folded
from jieba_newword.learning.model import Model
from jieba_newword.lexicon.lexicon import load_lexicon
from jieba_newword.pipeline.generation import generate, screened
from jieba_newword.pipeline.kit import Kit
from jieba_newword.pipeline.opening import open_run
from jieba_newword.plugin.registry import Registry
from jieba_newword.reading.records import ReadOptions
from jieba_newword_plugins.statistics import character_features, corpus_features, dictionary_features, readings, wording

SHAPE = ("length", "pieces", *dictionary_features.COLUMNS, *character_features.COLUMNS)
COUNTED = (
    "cohesion", "ami", "freedom", "left_entropy", "right_entropy", "left_top_share", "right_top_share",
    "left_boundary", "right_boundary", "alone", "hmm_whole", "aligned", "left_aligned", "right_aligned",
    "hmm_aligned", "left_hmm_aligned", "right_hmm_aligned", "left_stray", "right_stray", "left_glue", "right_glue",
    *corpus_features.COLUMNS,
)  # fmt: skip
READ = (
    *SPAN_COLUMNS, *readings.MARK_COLUMNS, *readings.ROLE_COLUMNS, *dictionary_features.CLOSING_COLUMNS,
    *wording.COLUMNS,
)  # fmt: skip
FIRST_FEATURES = (*COUNTED, *SHAPE)
FEATURES = (*FIRST_FEATURES, *READ)
OF_KNOWN_WORDS = ("whole_", "log_dictionary_frequency", "dictionary_cohesion")
"""How the names begin of the features that are 0 for all that the tagger reads."""
REFINING_FEATURES = tuple(name for name in FEATURES if not name.startswith(OF_KNOWN_WORDS))
TAGGING_FEATURES = tuple(name for name in REFINING_FEATURES if name not in (*COUNTED, *wording.COLUMNS))
"""Without counts, since a dictionary's entries are tagged without a text too."""

KNOWN_WEIGHT = 0.15
"""Known words teach the model about their spellings in the other script, but must not drown the new ones."""
RARE_WEIGHT, THINNED_WEIGHT = 0.35, 0.3
FRAGMENT_WEIGHT = 3.0
"""A fragment breaks the word that it is part of, and it is the fault that a label without sentences cannot show."""
VOUCHED_WEIGHT, PLANTED_WEIGHT = 3.0, 4.5
"""Beside the verdicts, for what people marked or segmented, and for planted words. Odd names must not pass for junk."""
SLANG_TAGS, SLANG_WEIGHT = ("v", "a"), 10.0
"""Slang is rare in these texts, and short, as most fragments are."""
MOST_UNLABELLED = 12_000
LEAST_COUNTS = {"mixed/3": 4, "questions": 2}


@dataclass(frozen=True)
class Examples:
    """The last axis of each array is the examples."""

    features: Array
    """A row for each of FEATURES. Those of READ are 0 where `read` is false."""
    read: Array
    words: Array
    labels: Array
    weights: Array
    stakes: Array
    """In how many places of a segmented text an entry for it would change jieba's cut."""

    @classmethod
    def of(cls, table: Table, labels: Array, weights: Array | float = 1.0, read: bool = True) -> "Examples":
        features = np.zeros((len(FEATURES), len(table)), np.float32)
        features[: len(FIRST_FEATURES)] = Model(FIRST_FEATURES, {}).matrix(table)
        readable = read & (table["dictionary_frequency"] == 0) & (table["latin_units"] < table["length"])
        if readable.any():
            features[len(FIRST_FEATURES) :, readable] = Model(READ, {}).matrix(table.take(readable))
        return cls(
            features, readable, table["word"], labels, np.broadcast_to(weights, len(table)), np.zeros(len(table))
        )

    @classmethod
    def join(cls, parts: list["Examples"]) -> "Examples":
        return cls(*(np.concatenate([vars(part)[name] for part in parts], axis=-1) for name in vars(parts[0])))

    def take(self, rows: Array) -> "Examples":
        return Examples(*(array[..., rows] for array in vars(self).values()))

    def weighed(self, factor: Array | float) -> "Examples":
        return replace(self, weights=self.weights * factor)

    def columns(self, names: tuple[str, ...]) -> Array:
        return self.features[list(map(FEATURES.index, names))]


def examples_of(
    source: Source, labels: dict[str, str], verdicts: dict[str, str], terms: set[str], thinned: Path
) -> dict[str, Examples]:
    """By their kind. Those of the kind `listed` are a sample of all the candidates, and are not read."""
    table = candidates(source.text, min_count=LEAST_COUNTS.get(source.name))
    table = table.take(table["dictionary_frequency"] == 0)
    if source.coinages:
        planted = _planted(table, source.coinages)
        checked = {"checked": _as_written(planted, source.coinages)}
        return checked if source.is_crossed else checked | {"planted": planted}
    words = list(map(folded, table["word"]))
    marks = np.array([source.marks.get(word, "") for word in words])
    given = np.array([labels.get(word, "") for word in words])
    labelled = (given != "") & (marks == "")
    examples = {"listed": _listed(table, terms)}
    if labelled.any():
        examples["labelled"] = Examples.of(table.take(labelled), given[labelled])
    if source.marks:
        examples["marked"] = Examples.of(table, np.where(marks == "", REJECTED, marks))
    vouched = marks != ""
    if source.gold:
        gold = Gold.read(source.gold, Registry(), ReadOptions())
        examples["segmented"] = _segmented(source.text, gold, thinned)
        _, vouched = gold.folded.judge(words)
    if verdicts:
        examples["checked"] = _checked(table, np.array([verdicts.get(word, "") for word in words]), given, vouched)
    return examples


def thin_dictionary(path: Path) -> Path:
    """jieba's dictionary less half of its rare words, which then serve as new words of many more kinds."""
    chance = random.Random(1)
    lines = load_lexicon().source.read_text(encoding="utf-8").splitlines()
    rare = [len(word) > 1 and int(frequency) <= 30 for word, frequency, _ in map(str.split, lines)]
    kept = [line for line, is_rare in zip(lines, rare, strict=True) if not (is_rare and chance.random() < 0.5)]
    path.write_text("\n".join(kept), encoding="utf-8")
    return path


def candidates(text: str, **options: object) -> Table:
    kit = Kit({"scorer": "frequency", "unit": "word", **options})
    with open_run(kit, text, kit.settings("discover", {})) as run:
        return screened(run, generate(run))


def _listed(table: Table, terms: set[str]) -> Examples:
    """The term lists as distant labels."""
    table = table.take(slice(0, None, len(table) // MOST_UNLABELLED + 1))
    simplified = to_words(table.run.lexicon.simplify[to_matrix(table["word"])])
    return Examples.of(table, np.array([folded(word) in terms for word in simplified]), read=False)


def _checked(table: Table, verdicts: Array, labels: Array, vouched: Array) -> Examples:
    """Whether each candidate is sound where it stands, by its verdict, or by people who marked or segmented it."""
    approved = (verdicts == SOUND) & (labels != REJECTED)  # one that was rejected alone stays rejected
    sound = approved | vouched
    cases = [sound & np.isin(labels, SLANG_TAGS), vouched, verdicts == FRAGMENT]
    weights = np.select(cases, [SLANG_WEIGHT, VOUCHED_WEIGHT, FRAGMENT_WEIGHT], 1.0)
    rows = vouched | (verdicts != "")
    return Examples.of(table.take(rows), sound[rows], weights[rows])


def _as_written(planted: Examples, coinages: dict[str, str]) -> Examples:
    """The planted strings themselves. Without the phrases, anything in varied surroundings would pass for sound."""
    written = planted.take(np.isin(planted.words, list(coinages)))
    sound = written.labels != REJECTED
    return replace(written, labels=sound, weights=np.where(sound, PLANTED_WEIGHT, 1.0))


def _planted(table: Table, coinages: dict[str, str]) -> Examples:
    """The planted words, and as non-words the same with their neighbours stuck to them."""
    holds_one = re.compile("|".join(map(re.escape, coinages))).search
    table = table.take(np.array([bool(holds_one(word)) for word in table["word"]]))
    return Examples.of(table, np.array([coinages.get(word, REJECTED) for word in table["word"]]))


def _segmented(text: str, gold: Gold, thinned: Path) -> Examples:
    """The candidates on which the gold text has an opinion; then again, as a thinned dictionary sees them."""
    usual = candidates(text, min_count=2, include_known=True)
    usual = usual.take((usual["count"] > 2) | (usual["dictionary_frequency"] == 0))
    other = candidates(text, min_count=3, dict=thinned)
    other = other.take(other["dictionary_frequency"] == 0)
    latin = candidates(text, generator="tokens")  # n-grams offer no plain Latin word alone
    latin = latin.take(latin["kind"] == "latin")
    parts = []
    for table, share in ((usual, 1.0), (other, THINNED_WEIGHT), (latin, 1.0)):
        occurrences, right = gold.folded.judge(list(map(folded, table["word"])))
        weights = share * np.minimum(occurrences, 100) ** 0.35  # a frequent word's label is surer, and matters more
        stakes = occurrences * table["aligned"] * (1 - table["hmm_whole"])
        rarity = np.where(table["count"] > 2, 1, RARE_WEIGHT)
        weights *= np.where(table["dictionary_frequency"] > 0, KNOWN_WEIGHT, rarity)
        if (judged := weights > 0).any():
            examples = Examples.of(table.take(judged), right[judged], weights[judged])
            parts.append(replace(examples, stakes=stakes[judged]))
    return Examples.join(parts)
