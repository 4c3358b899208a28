"""Rebuild dicts/wording.npz: fine-tune BERT as a teacher, let it judge many strings, and fit a student to that.

    pip install torch transformers
    python training/rebuild_wording.py
    python training/rebuild_model.py      # which reads the student's verdict

The data is found through JIEBA_NEWWORD_DATA, and BERT is downloaded. It takes half an hour on one core.
"""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from lessons import labelled_strings, unlabelled_strings, vocabulary
from student import fit_wording
from teacher import Teacher

from jieba_newword import Table
from jieba_newword.arrays import objects
from jieba_newword.pipeline.kit import Kit
from jieba_newword.pipeline.run import open_run

SHIPPED = Path(__file__).resolve().parents[1] / "dicts/wording.npz"


@contextmanager
def table_of(strings: list[str]) -> Iterator[Table]:
    kit = Kit({})
    with open_run(kit, strings, kit.settings("discover", {})) as run:
        yield Table(run, {"word": objects(strings)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the shipped file")
    arguments = parser.parse_args()
    if "JIEBA_NEWWORD_DATA" not in os.environ:
        parser.error("set JIEBA_NEWWORD_DATA to the data folder")
    strings = unlabelled_strings(Path(os.environ["JIEBA_NEWWORD_DATA"]))
    words = vocabulary()
    teacher = Teacher()
    teacher.learn(labelled_strings())
    with table_of(strings) as lessons:
        wording = fit_wording(lessons, teacher.log_odds(strings), words, teacher.meanings(words))
    np.savez(arguments.output, **vars(wording))
    print(f"wrote {arguments.output}")


if __name__ == "__main__":
    main()
