"""What each way of handing over the 9.4 MB corpus costs, in CPU time against the plainest way.

python benchmarks/reading.py
"""

import html
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import corpora
import pandas
from speed import REPEATS, Bench, race, ratio

import jieba_newword

TINY_FILES, KNOWN_WORDS = 20_000, 1_000_000


def tiny_files(lines: list[str], folder: Path) -> Path:
    folder.mkdir()
    for number in range(TINY_FILES):
        share = lines[number * len(lines) // TINY_FILES : (number + 1) * len(lines) // TINY_FILES]
        (folder / f"{number:05}.txt").write_text("\n".join(share) + "\n", encoding="utf-8")
    return folder


def long_list(path: Path) -> Path:
    chance = random.Random(1)
    han = [chr(code) for code in range(0x4E00, 0x9FA6)]
    path.write_text("".join("".join(chance.choices(han, k=3)) + "\n" for _ in range(KNOWN_WORDS)), encoding="utf-8")
    return path


def files(bench: Bench, text: Path, frame: pandas.DataFrame) -> None:
    folder = bench.folder
    lines = list(frame["text"])
    frame.to_csv(folder / "a.csv", index=False)
    frame.to_json(folder / "a.jsonl", orient="records", lines=True, force_ascii=False)
    frame.to_parquet(folder / "a.parquet")
    (folder / "a.html").write_text("".join(f"<p>{html.escape(line)}</p>\n" for line in lines), encoding="utf-8")
    (folder / "gbk.txt").write_text("\n".join(lines), encoding="gb18030")
    runs = {
        "one plain file": bench.ours("discover", text),
        "20,000 tiny files": bench.ours("discover", tiny_files(lines, folder / "tiny")),
        "--known of a million words": bench.ours("discover", text, "--known", long_list(folder / "known.txt")),
        "GB18030": bench.ours("discover", "gbk.txt"),
        "CSV": bench.ours("discover", "a.csv", "--column", "text"),
        "JSON Lines": bench.ours("discover", "a.jsonl", "--column", "text"),
        "Parquet": bench.ours("discover", "a.parquet", "--column", "text"),
        "HTML": bench.ours("discover", "a.html"),
    }
    timings = dict(zip(runs, race(runs, 3), strict=True))
    plain = timings.pop("one plain file")
    for name, timing in timings.items():
        ratio(f"{name}, over one plain file", timing.cpu / plain.cpu)


def objects(frame: pandas.DataFrame) -> None:
    lines = list(frame["text"])
    rounds = [
        (cpu(lambda: jieba_newword.discover(lines)), cpu(lambda: jieba_newword.discover(frame, column="text")))
        for _ in range(REPEATS)
    ]
    as_list, as_frame = map(statistics.median, zip(*rounds, strict=True))
    ratio("a data frame, over a list of its strings", as_frame / as_list)


def cpu(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), None)
        text = corpora.small(bench.folder)
        lines = text.read_text(encoding="utf-8").splitlines()
        frame = pandas.DataFrame({"id": range(len(lines)), "date": "2023-03-05 09:00:00", "text": lines})
        files(bench, text, frame)
        objects(frame)


if __name__ == "__main__":
    main()
