"""Two trained segmenters as rivals: cut the text, and list the tokens that jieba's dictionary lacks.

    pip install spacy-pkuseg
    pip download --no-deps --only-binary :all: --python-version 3.7 --platform manylinux1_x86_64 pkuseg==0.0.25
    python benchmarks/segmenters.py [pkuseg-0.0.25-cp37-cp37m-manylinux1_x86_64.whl]

That wheel holds pkuseg's default model. Without it, only jieba's HMM is measured.
A list holds the tokens that occur three times or more, by the share of their occurrences in which they are a token.
Its dictionary holds those that are a token more often than not: with their counts or without, whichever is better.
"""

import importlib
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType

import numpy as np
from corpora import data_folder

SETS = ("derm", "patent", "novel", "forum", "wiki")
MODEL = "pkuseg/models/default/"
Cut = Callable[[str], Iterable[str]]


def load_judge() -> ModuleType:
    sys.path.insert(0, str(data_folder() / "yardstick"))
    return importlib.import_module("judge")


def load_pkuseg(wheel: Path, scratch: Path) -> Cut:
    import spacy_pkuseg

    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(scratch, [name for name in archive.namelist() if name.startswith(MODEL)])
    return spacy_pkuseg.pkuseg(model_name=str(scratch / MODEL), user_dict=None).cut


def unknown_tokens(judge: ModuleType, cut: Cut, text: str) -> dict[str, tuple[float, int]]:
    """Best first, each with its share and its count."""
    tokens = Counter(token for line in text.splitlines() for token in cut(line))
    occurrences = judge.occurrences(filter(judge.is_judgeable, tokens), text)
    shares = {
        word: (tokens[word] / (count + 1), count) for word, count in occurrences.items() if count >= judge.MIN_COUNT
    }
    return dict(sorted(shares.items(), key=lambda item: (-item[1][0], item[0])))


def figures(judge: ModuleType, cut: Cut, folder: Path, scratch: Path) -> tuple[float, float, float]:
    """Average precision, the gain in F1, and the characters cut in a second."""
    text = (folder / "raw.txt").read_text(encoding="utf-8")
    started = time.process_time()
    shares = unknown_tokens(judge, cut, text)
    speed = len(text) / (time.process_time() - started)
    gold = judge.GoldSet(folder)
    userdict = scratch / "userdict.txt"
    scores = []
    for line in ("{word}\n", "{word} {count}\n"):
        entries = [line.format(word=word, count=count) for word, (share, count) in shares.items() if share > 0.5]
        userdict.write_text("".join(entries), encoding="utf-8")
        scores.append(gold.cut_figures(userdict)[0])
    return gold.average_precision(list(shares)), max(scores) - gold.cut_figures()[0], speed


def main(wheel: Path | None) -> None:
    judge = load_judge()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        rivals = {"jieba's HMM": judge.stock_tokenizer().cut}
        if wheel:
            rivals["pkuseg"] = load_pkuseg(wheel, scratch)
        print(f"| | {' | '.join(SETS)} | mean |")
        for rival, cut in rivals.items():
            rows = np.array([figures(judge, cut, data_folder() / "yardstick/sets" / name, scratch) for name in SETS])
            forms = {"average precision": ".2f", "F1 gain": "+.2f", "characters a second": ",.0f"}
            for (measure, form), values in zip(forms.items(), rows.T, strict=True):
                cells = " | ".join(format(value, form) for value in (*values, values.mean()))
                print(f"| {rival}, {measure} | {cells} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
