"""The speed of keywords for each document, and of a year of hot words, as whole processes. It takes five minutes.

    python benchmarks/topics.py

Run it on an idle machine.
"""

import json
import sys
import tempfile
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import corpora
from speed import HERE, Bench, race, ratio

TEXTRANK_BY_LINE = """
import sys, jieba.analyse
for line in open(sys.argv[1], encoding="utf-8"):
    print(jieba.analyse.textrank(line, topK=5, withWeight=True))
"""
DATED = ("--column", "text", "--time-column", "date")


def dated(text: Path, name: str, stray: bool = False) -> Path:
    """The text's lines, spread evenly over a year. With `stray`, one more is dated in the year 1."""
    lines = text.read_text(encoding="utf-8").removesuffix("\n").split("\n")
    days = [date(2023, 1, 1) + timedelta(number * 365 // len(lines)) for number in range(len(lines))]
    rows = [*zip(days, lines, strict=True), *([(date.min, "很久以前")] if stray else [])]
    path = text.with_name(name)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps({"date": str(day), "text": line}, ensure_ascii=False) + "\n" for day, line in rows)
    return path


def per_document(bench: Bench, text: Path) -> None:
    command = sys.executable, "-m", "jieba_newword", "keywords", text, "--per-document", "-o", "out.jsonl", "--quiet"
    runs = {
        "keywords --per-document, 9.4 MB": partial(bench.once, *command),
        "with --no-refiner tagger": partial(bench.once, *command, "--no-refiner", "tagger"),
        "discover": bench.ours("discover", text),
    }
    default, untagged, _ = race(runs)
    by_line = partial(bench.once, sys.executable, "-c", TEXTRANK_BY_LINE, text)
    (theirs,) = race({"jieba.analyse.textrank, line by line": by_line}, 1)
    ratio("times faster", theirs.wall / default.wall)
    ratio("times faster, without the tagger", theirs.wall / untagged.wall)


def every(bench: Bench, text: Path) -> None:
    year = dated(text, "year.jsonl")
    walk = sys.executable, "-m", "jieba_newword", "hot", *DATED, "--every", "7d", "-o", "out.tsv", "--quiet"
    runs = {
        "discover, 9.4 MB as dated rows": bench.ours("discover", year, "--column", "text"),
        "hot --every 7d": partial(bench.once, *walk, year),
        "with --top 20": partial(bench.once, *walk, year, "--top", 20),
        "with a row dated in the year 1": partial(bench.once, *walk, dated(text, "stray.jsonl", stray=True)),
    }
    plain, weekly, top, stray = race(runs, 3)
    ratio("a year of weeks over discover", weekly.wall / plain.wall)
    ratio("the same, with --top 20", top.wall / plain.wall)
    ratio("with the stray row over without", stray.wall / weekly.wall)


def main() -> None:
    corpora.data_folder()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), None)
        bench.ours("hot", HERE.parent / "examples/posts.csv", *DATED)()  # compiles
        bench.other("jieba_start", HERE)()
        text = corpora.small(bench.folder)
        per_document(bench, text)
        every(bench, text)


if __name__ == "__main__":
    main()
