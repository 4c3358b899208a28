"""What the cleaners, the search for repeats and the tokens generator cost, in CPU time against a run without them.

python benchmarks/cleaning.py
"""

import tempfile
from pathlib import Path

import corpora
from speed import Bench, race, ratio

from jieba_newword import Cleaner
from jieba_newword.plugin.registry import Registry

NO_CLEANERS = [argument for cleaner in Registry().all(Cleaner) for argument in ("--no-cleaner", cleaner.name)]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), None)
        large = corpora.large(bench.folder)
        runs = {
            "95 MB": bench.ours("discover", large),
            "95 MB, no cleaners": bench.ours("discover", large, *NO_CLEANERS),
            "95 MB, no cleaners, repeats kept": bench.ours("discover", large, *NO_CLEANERS, "--keep-repeats"),
        }
        default, uncleaned, untouched = race(runs, 3)
        ratio("cleaners, over none", default.cpu / uncleaned.cpu)
        ratio("cleaners and repeats, over neither", default.cpu / untouched.cpu)

        small = corpora.small(bench.folder)
        runs = {
            "9.4 MB": bench.ours("discover", small),
            "9.4 MB, three rounds of tokens": bench.ours("discover", small, "--generator", "tokens", "--rounds", 3),
        }
        default, tokens = race(runs, 3)
        ratio("--generator tokens --rounds 3, over the default", tokens.cpu / default.cpu)


if __name__ == "__main__":
    main()
