"""Rebuild the shipped model, or versions of it that have never seen a given set.

    python training/rebuild_model.py                      # dicts/model.json
    python training/rebuild_model.py --without derm -o without-derm.json
    python training/rebuild_model.py --leave-one-out FOLDER

The data is found through JIEBA_NEWWORD_DATA. docs/quality.md describes it and the method.
"""

import argparse
import gzip
import json
import lzma
import os
import random
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import opencc
from boosting import boost, joined

from jieba_newword import Array, Table
from jieba_newword.learning.gold import Gold
from jieba_newword.learning.model import Head, Model
from jieba_newword.learning.regression import fit_logistic
from jieba_newword.lexicon.lexicon import load_lexicon
from jieba_newword.pipeline.generation import generate, screened
from jieba_newword.pipeline.kit import Kit
from jieba_newword.pipeline.run import open_run
from jieba_newword_plugins.statistics import character_features, corpus_features, dictionary_features

HERE = Path(__file__).resolve().parent
SETS = ("derm", "patent", "novel", "forum", "wiki", "trad", "cantonese")
TWINS = {"wiki": "trad", "trad": "wiki"}
"""These share sentences, in different scripts, so neither is left out without the other."""
TERM_SETS = ("derm", "patent", "novel", "forum", "wiki")
MIXED_SAMPLES = {"mixed/3": slice(0, None, 3), "mixed/20": slice(1, None, 20), "mixed/150": slice(2, None, 150)}
"""Several sizes of one corpus, so that a probability means the same at any size."""
HELD_OUT_TEXTS = ("deep-learning.txt", "recipes.txt")
QUESTIONS_END = "2022-11-01"
"""Later questions are kept for judging hot words."""
FEATURES = (
    "length", "pieces", "cohesion", "ami", "freedom", "left_entropy", "right_entropy", "left_top_share",
    "right_top_share", "left_boundary", "right_boundary", "alone", "hmm_whole", "aligned", "left_aligned",
    "right_aligned", "hmm_aligned", "left_hmm_aligned", "right_hmm_aligned", "left_stray", "right_stray",
    "left_glue", "right_glue", *corpus_features.COLUMNS, *dictionary_features.COLUMNS, *character_features.COLUMNS,
)  # fmt: skip
KNOWN_WEIGHT = 0.15
"""Known words teach the model about their spellings in the other script, but must not drown the new ones."""
RARE_WEIGHT, THINNED_WEIGHT, LATIN_WEIGHT = 0.35, 0.3, 1.0
CREDITS = {
    "derm": "derm: Ye et al., NAACL 2019 (MPL-2.0)",
    "patent": "patent: Ye et al., NAACL 2019 (MPL-2.0)",
    "novel": "novel: Ye et al., NAACL 2019, segmented by Zhang et al., 2014 (MPL-2.0)",
    "forum": "forum: Xing et al., COLING 2018 (MIT)",
    "wiki": "wiki: Universal Dependencies Chinese GSDSimp and CFL (CC BY-SA)",
    "trad": "trad: Universal Dependencies Chinese GSD, PUD and HK (CC BY-SA)",
    "cantonese": "cantonese: Luke Kang Kwong, HKCanCor (CC BY 4.0)",
    "terms": "term lists: THUOCL, Tsinghua NLP (MIT)",
    "mixed": "term contexts: PRC laws, classic novels, DRCD, and the docs of TiDB, PaddlePaddle, JavaGuide and OI Wiki",
    "questions": "term contexts: Zhihu hot questions of autumn 2022, from justjavac/zhihu-trending-hot-questions",
    "labels": "term calibration: model-labelled candidates in training/term_labels.tsv",
}


@dataclass(frozen=True)
class Examples:
    features: Array
    labels: Array
    weights: Array

    @classmethod
    def of(cls, table: Table, labels: Array, weights: Array | float) -> "Examples":
        return cls(Model(FEATURES, {}).matrix(table), labels, np.broadcast_to(weights, len(table)))

    @classmethod
    def join(cls, parts: list["Examples"]) -> "Examples":
        return cls(*(np.concatenate([vars(part)[name] for part in parts], axis=-1) for name in vars(parts[0])))


def candidates(text: object, **options: object) -> Table:
    kit = Kit({"scorer": "frequency", **options})
    with open_run(kit, text, kit.settings("discover", {})) as run:
        return screened(run, generate(run))


def word_examples(folder: Path, thinned: Path) -> Examples:
    """The set's candidates on which its gold text has an opinion; then again, as a thinned dictionary sees them."""
    gold = Gold.read(folder / "gold.txt")
    usual = candidates(folder / "raw.txt", min_count=2, include_known=True)
    usual = usual.take((usual["count"] > 2) | (usual["dictionary_frequency"] == 0))
    other = candidates(folder / "raw.txt", min_count=3, dict=thinned)
    other = other.take(other["dictionary_frequency"] == 0)
    latin = candidates(folder / "raw.txt", generator="tokens")  # n-grams never offer a Latin word alone
    latin = latin.take(latin["kind"] == "latin")
    parts = []
    for table, share in ((usual, 1.0), (other, THINNED_WEIGHT), (latin, LATIN_WEIGHT)):
        occurrences, right = gold.judge(table["word"])
        weights = share * np.minimum(occurrences, 100) ** 0.35  # a frequent word's label is surer, and matters more
        weights *= np.where(
            table["dictionary_frequency"] > 0, KNOWN_WEIGHT, np.where(table["count"] > 2, 1, RARE_WEIGHT)
        )
        parts.append(Examples.of(table.take(weights > 0), right[weights > 0], weights[weights > 0]))
    examples = Examples.join(parts)
    return replace(examples, weights=examples.weights / len(examples.labels) ** 0.5)  # large sets count more, a little


def thin_dictionary(path: Path) -> Path:
    """jieba's dictionary less half of its rare words, which then serve as new words of many more kinds."""
    lines, chance = load_lexicon().source.read_text(encoding="utf-8").splitlines(), random.Random(1)
    rare = [len(word) > 1 and int(frequency) <= 30 for word, frequency, _ in map(str.split, lines)]
    kept = [line for line, is_rare in zip(lines, rare, strict=True) if not (is_rare and chance.random() < 0.5)]
    path.write_text("\n".join(kept), encoding="utf-8")
    return path


def term_examples(name: str, text: object, terms: set[str]) -> tuple[Examples, Examples]:
    """A corpus's candidates with the term lists as distant labels, and those of them that were labelled one by one."""
    table = candidates(text, min_count=4 if name == "mixed/3" else 3)
    table = table.take((table["dictionary_frequency"] == 0) & ((table["length"] > 2) | (table["latin_units"] > 0)))
    simplified = opencc.OpenCC("t2s").convert("\n".join(table["word"])).split("\n")
    distant = Examples.of(table, np.array([word in terms for word in simplified]), len(table) ** -0.5)
    rows = [line.split("\t") for line in (HERE / "term_labels.tsv").read_text(encoding="utf-8").splitlines()]
    labels = {word: label == "1" for corpus, label, words in rows if corpus == name for word in words.split()}
    table = table.take(np.array([word in labels for word in table["word"]]))
    return distant, Examples.of(table, np.array([labels[word] for word in table["word"]]), 1.0)


def term_corpora(data: Path) -> dict[str, object]:
    texts = [(data / "corpora" / name).read_text(encoding="utf-8") for name in HELD_OUT_TEXTS]
    held_out = {line.strip() for text in texts for line in text.split("\n")}
    with lzma.open(data / "corpora/mixed-95mb.txt.xz", "rt", encoding="utf-8") as file:
        lines = [line for line in file if line.strip() not in held_out]
    samples = {name: "".join(lines[sample]) for name, sample in MIXED_SAMPLES.items()}
    with gzip.open(data / "corpora/questions-by-day.jsonl.gz", "rt", encoding="utf-8") as file:
        samples["questions"] = "\n".join(row["text"] for row in map(json.loads, file) if row["date"] < QUESTIONS_END)
    return samples | {name: data / "yardstick/sets" / name / "raw.txt" for name in TERM_SETS}


def term_head(distant: Examples, labelled: Examples) -> Head:
    """The lists miss most terms, so their head runs low. The labelled sample rescales it, then corrects it."""
    rough = boost(
        distant.features, distant.labels, distant.weights, trees=150, rate=0.15, least_rows=40, random_splits=False
    )
    odds = rough.log_odds(labelled.features)
    intercept, (slope,) = fit_logistic(odds[None], labelled.labels, ridge=1.0)
    start = intercept + slope * odds
    correction = boost(labelled.features, labelled.labels, labelled.weights, 350, 0.07, least_rows=15, start=start)
    return joined(rough.adjusted(slope, intercept), correction)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-o", "--output", type=Path, help="default: the shipped model")
    parser.add_argument("--without", choices=SETS, help="a set to leave out; needs -o")
    parser.add_argument("--leave-one-out", type=Path, metavar="FOLDER", help="write without-SET.json for each set")
    arguments = parser.parse_args()
    if "JIEBA_NEWWORD_DATA" not in os.environ:
        parser.error("set JIEBA_NEWWORD_DATA to the data folder")
    if arguments.without and not arguments.output:
        parser.error("--without needs -o, so that the shipped model stays")
    wanted = {arguments.output or HERE.parent / "dicts/model.json": arguments.without}
    if folder := arguments.leave_one_out:
        folder.mkdir(parents=True, exist_ok=True)
        wanted = {folder / f"without-{name}.json": name for name in SETS}

    data = Path(os.environ["JIEBA_NEWWORD_DATA"])
    lists = [path for path in (data / "corpora/term-lists").glob("THUOCL_*.txt") if "poem" not in path.name]
    terms = {line.split()[0] for path in lists for line in path.read_text("utf-8-sig").splitlines() if line.split()}
    with tempfile.TemporaryDirectory() as scratch:
        thinned = thin_dictionary(Path(scratch, "thinned.txt"))
        words = {name: word_examples(data / "yardstick/sets" / name, thinned) for name in SETS}
    phrases = {name: term_examples(name, text, terms) for name, text in term_corpora(data).items()}
    for path, without in wanted.items():
        left_out = (without, TWINS.get(without))
        word = Examples.join([examples for name, examples in words.items() if name not in left_out])
        distant, labelled = zip(*(pair for name, pair in phrases.items() if name not in left_out), strict=True)
        heads = {
            "word": boost(word.features, word.labels, word.weights, trees=500, rate=0.08, least_rows=40),
            "term": term_head(Examples.join(list(distant)), Examples.join(list(labelled))),
        }
        credits = tuple(credit for name, credit in CREDITS.items() if name not in left_out)
        path.write_text(Model(FEATURES, heads, credits).text, encoding="utf-8")
        print(f"wrote {path}")


if __name__ == "__main__":
    main()
