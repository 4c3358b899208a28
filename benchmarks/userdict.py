"""What a dictionary of 500,000 lines costs `audit` and `--update`, as whole processes. Run it on an idle machine.

python benchmarks/userdict.py
"""

import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

import corpora
from speed import Bench, Timing, race

LINES = 500_000
LENGTHS = (2, 3, 3, 4, 4, 5, 6)
LOAD = "import sys, jieba; jieba.load_userdict(sys.argv[1])"


def large_dictionary(text: Path, path: Path) -> None:
    """Stretches of real text. Like a list of terms, they overlap, nest and include known words, so many have faults."""
    clauses = re.findall("[\u4e00-\u9fa5]{6,}", text.read_text(encoding="utf-8"))
    chance = random.Random(1)
    lines: dict[str, str] = {}
    while len(lines) < LINES:
        clause = chance.choice(clauses)
        length = chance.choice(LENGTHS)
        start = chance.randint(0, len(clause) - length)
        word = clause[start : start + length]
        lines[word] = f"{word} {chance.randint(3, 50)} n\n"
    path.write_text("".join(lines.values()), encoding="utf-8")


def compare(runs: dict, most: float) -> None:
    base, *others = race(runs, repeats=3)
    ratios = ", ".join(f"{other.wall / base.wall:.2f} ({other.cpu / base.cpu:.2f} in CPU)" for other in others)
    print(f"  times as long as the first: {ratios}; the target is {most} at most")


def main(folder: Path) -> None:
    bench = Bench(folder, None)
    text = corpora.small(folder)
    faulty, sound = folder / "faulty.txt", folder / "sound.txt"
    large_dictionary(text, faulty)

    def ours(*arguments: object) -> Timing:
        return bench.once(sys.executable, "-m", "jieba_newword", *arguments)

    def audit(path: Path) -> Timing:
        return bench.once("sh", "-c", '"$@" || [ $? = 3 ]', "sh", sys.executable, "-m", "jieba_newword", "audit", path)

    def update(path: Path) -> Timing:
        return ours("discover", text, "--update", shutil.copy(path, folder / "kept.txt"))

    ours("audit", faulty, "-o", sound)
    ours("discover", text, "-o", "out.txt")  # the caches are warm from here on
    bench.once(sys.executable, "-c", LOAD, sound)
    loading = {
        "jieba loads the file": lambda: bench.once(sys.executable, "-c", LOAD, sound),
        "audit of a sound file": lambda: audit(sound),
        "audit of a faulty file": lambda: audit(faulty),
    }
    compare(loading, 2)
    updating = {
        "discover on 9.4 MB": lambda: ours("discover", text, "-o", "out.txt"),
        "--update onto a sound file": lambda: update(sound),
        "--update onto a faulty file": lambda: update(faulty),
    }
    compare(updating, 1.5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
