"""Rebuild the shipped model, or versions of it that have never seen a given set.

    python training/rebuild_model.py                      # dicts/model.json
    python training/rebuild_model.py --without derm -o without-derm.json
    python training/rebuild_model.py --leave-one-out FOLDER

The data is found through JIEBA_NEWWORD_DATA. docs/quality.md describes it, and docs/method.md the method.
"""

import argparse
import os
import tempfile
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from sources import CREDITS, MARKED, SEGMENTED, TWINS, listed_terms, model_labels, model_verdicts, sources
from stages import Kinds, fit_model

from examples import Examples, examples_of, thin_dictionary
from jieba_newword.learning.model_file import model_text

SETS = (*SEGMENTED, *MARKED)
SHIPPED = Path(__file__).resolve().parents[1] / "dicts/model.json"


def gather(data: Path) -> dict[str, dict[str, Examples]]:
    """Each source's examples, by their kind."""
    labels = model_labels()
    verdicts = model_verdicts()
    terms = listed_terms(data)
    with tempfile.TemporaryDirectory() as scratch:
        thinned = thin_dictionary(Path(scratch, "thinned.txt"))
        return {
            source.name: examples_of(source, labels[source.name], verdicts[source.name], terms, thinned)
            for source in sources(data)
        }


def model_without(examples: dict[str, dict[str, Examples]], left_out: Collection[str]) -> str:
    """The text of a model's file."""
    kinds: Kinds = defaultdict(list)
    for source, of_source in examples.items():
        for kind, found in of_source.items() if source not in left_out else ():
            kinds[kind].append(found)
    credits = tuple(credit for name, credit in CREDITS.items() if name not in left_out)
    return model_text(replace(fit_model(kinds), credits=credits))


def with_twins(name: str | None) -> frozenset[str]:
    return frozenset(TWINS if name in TWINS else filter(None, [name]))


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
    wanted = {arguments.output or SHIPPED: with_twins(arguments.without)}
    if folder := arguments.leave_one_out:
        folder.mkdir(parents=True, exist_ok=True)
        wanted = {folder / f"without-{name}.json": with_twins(name) for name in SETS}

    examples = gather(Path(os.environ["JIEBA_NEWWORD_DATA"]))
    texts: dict[frozenset[str], str] = {}
    for path, left_out in wanted.items():
        if left_out not in texts:
            texts[left_out] = model_without(examples, left_out)
        path.write_text(texts[left_out], encoding="utf-8")
        print(f"wrote {path}")


if __name__ == "__main__":
    main()
