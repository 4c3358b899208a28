"""What a report of 50,000 rows costs, over the same run without it. Run it on an idle machine.

python benchmarks/report.py
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import corpora
from speed import Bench, race, ratio

ROWS = 50_000


def main() -> None:
    corpora.data_folder()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), None)
        for text in (corpora.small(bench.folder), corpora.large(bench.folder)):
            command = sys.executable, "-m", "jieba_newword", "discover", text, "--top", ROWS, "-o", "words.tsv"
            run = partial(bench.once, *command)
            runs = {f"{text.name}, a table": run, f"{text.name}, and a report": partial(run, "-o", "report.html")}
            without, with_report = race(runs, 3)
            ratio("with the report over without", with_report.wall / without.wall)


if __name__ == "__main__":
    main()
