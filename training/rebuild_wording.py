"""Rebuild dicts/wording.npz: fine-tune BERT as a teacher, let it judge many strings, and fit a student to that.

    pip install torch transformers
    apt-get install sunpinyin-data
    python training/rebuild_wording.py
    python training/rebuild_model.py      # which reads the student's verdict

The data is found through JIEBA_NEWWORD_DATA, and BERT is downloaded. It takes 40 minutes on one core.
"""

import argparse
import os
from pathlib import Path

import numpy as np
from lessons import labelled_strings, table_of, unlabelled_strings, vocabulary, written_phrases
from student import fit_wording
from teacher import Teacher
from word_pairs import FOLDER, MODEL

SHIPPED = Path(__file__).resolve().parents[1] / "dicts/wording.npz"
REPEATS, SURE_ODDS = 3, 3.0
"""The student learns the written phrases at first hand too: this many times, as verdicts with these log-odds."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the shipped file")
    parser.add_argument("--open-gram", type=Path, default=FOLDER, metavar="FOLDER", help="default: %(default)s")
    arguments = parser.parse_args()
    if "JIEBA_NEWWORD_DATA" not in os.environ:
        parser.error("set JIEBA_NEWWORD_DATA to the data folder")
    if not (arguments.open_gram / MODEL).exists():
        parser.error(f"install Debian's sunpinyin-data, or give --open-gram the folder that holds its {MODEL}")
    strings = unlabelled_strings(Path(os.environ["JIEBA_NEWWORD_DATA"]), arguments.open_gram)
    words = vocabulary()
    teacher = Teacher()
    phrases = written_phrases()
    teacher.learn(labelled_strings() | phrases)
    verdicts = np.r_[teacher.log_odds(strings), np.where([*phrases.values()] * REPEATS, SURE_ODDS, -SURE_ODDS)]
    with table_of(strings + [*phrases] * REPEATS) as lessons:
        wording = fit_wording(lessons, verdicts.astype(np.float32), words, teacher.meanings(words))
    np.savez(arguments.output, **vars(wording))
    print(f"wrote {arguments.output}")


if __name__ == "__main__":
    main()
