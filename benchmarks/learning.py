"""What training does, on the segmented sets.

    python training/rebuild_model.py --leave-one-out MODELS
    python benchmarks/learning.py MODELS

Every figure comes from a model that has seen neither the set, nor the labels that it is judged on.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from corpora import data_folder

from jieba_newword import Array, Table, discover, train
from jieba_newword.learning.gold import Gold
from jieba_newword.learning.model import Model
from jieba_newword.learning.training import CLASSIC_FEATURES, CLASSIC_SCREEN, Rates, adapt, cross_validated, fit_classic
from jieba_newword.plugin.registry import Registry
from jieba_newword.reading.records import ReadOptions

LABELS, DRAWS = 200, 3
EVERYTHING = {"unit": "word", "threshold": 0, "no_refiner": "tags"}


def judged(folder: Path, model: Path) -> tuple[Table, Array]:
    """The ranked candidates that the gold text has an opinion on, and that opinion."""
    result = discover(folder / "raw.txt", model=model, **EVERYTHING)
    occurrences, right = Gold.read(folder / "gold.txt", Registry(), ReadOptions()).judge(result.words)
    return Table(result.run, result.columns).take(occurrences > 0), right[occurrences > 0]


def screened_rates(table: Table, labels: Array) -> list[float]:
    """Both kinds of features, cross-validated on the same screened rows, with the two classes weighed alike."""
    classic = Model(CLASSIC_FEATURES, {}, screen=CLASSIC_SCREEN)
    passed = classic.passes(table) & table["readable"]
    model = table.run.model.refining
    table = table.take(passed)
    labels = labels[passed]
    fit = partial(fit_classic, CLASSIC_SCREEN, np.zeros((len(CLASSIC_FEATURES), 2)))
    six = Rates.of(cross_validated(fit, classic.matrix(table), labels, ("word",)) >= 0.5, labels)
    features = model.matrix(table)
    found = cross_validated(partial(adapt, model, ("word",), features[:, :0]), features, labels, ("word",))
    full = Rates.of(found >= labels.mean(), labels)
    return [len(labels), labels.mean(), six.true_positive, six.true_negative, full.true_positive, full.true_negative]


def average_precision(right: Array) -> float:
    return float((np.cumsum(right) / np.arange(1, len(right) + 1))[right].mean())


def with_labels(folder: Path, model: Path, table: Table, labels: Array, seed: int) -> tuple[float, float]:
    """Label 200 from the top of the list, as a reviewer might, and rank the other candidates before and after."""
    chosen = np.random.default_rng(seed).permutation(min(max(3 * LABELS, 2 * labels.sum()), len(labels)))[:LABELS]
    others = np.setdiff1d(np.arange(len(labels)), chosen)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "labels.tsv")
        path.write_text("".join(f"{table['word'][row]}\t{int(labels[row])}\n" for row in chosen), encoding="utf-8")
        trained = Path(scratch, "model.json")
        train(folder / "raw.txt", labels=path, model=model, unit="word", output=trained)
        scores = {row.word: row.score for row in discover(folder / "raw.txt", model=trained, **EVERYTHING)}
    after = np.array([scores.get(word, 0) for word in table["word"][others]])
    return average_precision(labels[others]), average_precision(labels[others][np.argsort(-after, kind="stable")])


def main(models: Path) -> None:
    rows = {}
    for folder in sorted((data_folder() / "yardstick/sets").iterdir()):
        model = models / f"without-{folder.name}.json"
        table, labels = judged(folder, model)
        gains = np.mean([with_labels(folder, model, table, labels, seed) for seed in range(DRAWS)], axis=0)
        rows[folder.name] = np.array([*screened_rates(table, labels), *gains])
    print("| set | screened | words | classic TP | classic TN | full TP | full TN | AP before | AP after 200 labels |")
    for name, (size, *shares, before, after) in (rows | {"mean": np.mean(list(rows.values()), axis=0)}).items():
        print(
            f"| {name} | {size:.0f} | {' | '.join(f'{share:.0%}' for share in shares)} | {before:.3f} | {after:.3f} |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
