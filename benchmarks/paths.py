"""Every verb and sink, through the command and through Python, on a small and a large text.

python benchmarks/paths.py
"""

import csv
import datetime
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import corpora
from speed import Bench

from jieba_newword import Miner, Sink

SMALL_LINES, DAYS, LABELS = 100, 63, 40


def prepare(folder: Path, lines: list[str], miner: Miner) -> None:
    """A dated table of the lines, and a dictionary, labels and segmented text to go with it."""
    folder.mkdir()
    first = datetime.date(2024, 1, 1)
    rows = [(line, first + datetime.timedelta(number % DAYS)) for number, line in enumerate(lines)]
    with (folder / "text.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "date"), *rows])
    found = miner.discover(lines, top=LABELS)
    found.save(folder / "userdict.txt")
    labels = "".join(f"{word}\t{number % 2}\n" for number, word in enumerate(found.words))
    (folder / "labels.tsv").write_text(labels, encoding="utf-8")
    gold = (" ".join(miner.lexicon.stock.tokens(line)) for line in lines[:2000])
    (folder / "gold.txt").write_text("\n".join(gold), encoding="utf-8")


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def verbs(folder: Path, miner: Miner) -> None:
    text, userdict, labels, gold = (folder / name for name in ("text.csv", "userdict.txt", "labels.tsv", "gold.txt"))
    word = userdict.read_text(encoding="utf-8").split()[0]
    read = {"inputs": text, "column": "text"}
    reading = text, "--column", "text"
    paths = {
        ("discover", *reading): partial(miner.discover, **read),
        ("keywords", *reading): partial(miner.keywords, **read),
        ("keywords", *reading, "--per-document"): partial(miner.keywords, per_document=True, **read),
        ("hot", *reading, "--time-column", "date"): partial(miner.hot, time_column="date", **read),
        ("explain", word, *reading): partial(miner.explain, word, **read),
        ("audit", userdict, *reading, "-o", "mended.txt"): partial(miner.audit, userdict, **read),
        ("train", *reading, "--labels", labels, "-o", "model.json"): partial(Miner(labels=labels).train, **read),
        ("evaluate", gold, "--userdict", userdict): partial(miner.evaluate, gold, userdict),
    }
    for arguments, call in paths.items():
        name = arguments[0] + " --per-document" * ("--per-document" in arguments)
        call()  # compiles, and warms the caches
        command = Bench(folder, None).once(sys.executable, "-m", "jieba_newword", *arguments)
        print(f"  {name:<26}{command.wall:7.2f} s{command.megabytes:6.0f} MB; in Python{seconds(call):7.3f} s")


def sinks(folder: Path, miner: Miner) -> None:
    result = miner.discover(folder / "text.csv", column="text")
    print(f"  the entries of {len(result):,} words{seconds(lambda: result.entries):7.3f} s")
    for sink in miner.registry.all(Sink):
        print(f"  {sink.name:<26}{seconds(partial(result.save, folder / sink.name, format=sink.name)):7.3f} s")


def main() -> None:
    files = sorted((corpora.data_folder() / "corpora/everyday").glob("*.txt"))
    lines = [line for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    miner = Miner()
    with tempfile.TemporaryDirectory() as name:
        for size, chosen in (("small", lines[-SMALL_LINES:]), ("large", lines)):
            print(f"{size}: {sum(map(len, chosen)):,} characters", flush=True)
            prepare(Path(name, size), chosen, miner)
            verbs(Path(name, size), miner)
            sinks(Path(name, size), miner)


if __name__ == "__main__":
    main()
