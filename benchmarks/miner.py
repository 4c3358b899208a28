"""A loaded `Miner` on paragraphs of 200 characters, against the function `discover` of release 0.1.0.

python benchmarks/miner.py

That release is installed from this repository's history into an environment of its own.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import corpora
import psutil

import jieba_newword

CHECKOUT = Path(__file__).resolve().parents[1]
RELEASE = "6384246"
LENGTH, CALLS, TIMED_CALLS, ROUNDS = 200, 1000, 100, 9


def paragraphs(count: int) -> list[str]:
    """Distinct ones, spread over reviews, fiction and an encyclopedia."""
    folder = corpora.data_folder() / "corpora/everyday"
    text = "".join((folder / f"{name}.txt").read_text("utf-8") for name in ("reviews", "fiction", "encyclopedia"))
    step = len(text) // count
    return [text[start : start + LENGTH] for start in range(0, step * count, step)]


def milliseconds_a_call(verb: Callable[[str], object]) -> float:
    texts = paragraphs(TIMED_CALLS)
    for text in texts[:20]:
        verb(text)
    started = time.perf_counter()
    for text in texts:
        verb(text)
    return 1000 * (time.perf_counter() - started) / len(texts)


def timed_in(python: Path | str, **variables: str) -> float:
    return float(subprocess.check_output([python, __file__, "--time"], env=os.environ | variables))


def compare(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "-q", f"git+{CHECKOUT.as_uri()}@{RELEASE}"], check=True)
    rounds = [(timed_in(sys.executable), timed_in(folder / "bin/python", PYTHONPATH="")) for _ in range(ROUNDS)]
    ours, released = map(statistics.median, zip(*rounds, strict=True))
    print(f"miner.discover {ours:.1f} ms, discover of 0.1.0 {released:.1f} ms: {released / ours:.1f} times faster")


def with_lists() -> None:
    """A long list of the user's must cost once, and not in every call."""
    files = sorted((corpora.data_folder() / "corpora/term-lists").glob("THUOCL_*.txt"))
    for lists in ({}, {"known": files}, {"block": files}):
        miner = jieba_newword.Miner(**lists)
        for verb in (miner.discover, miner.keywords):
            print(f"{verb.__name__} with {[*lists]}: {milliseconds_a_call(verb):.1f} ms")


def memory() -> None:
    miner = jieba_newword.Miner()
    for number, text in enumerate(paragraphs(CALLS), 1):
        miner.discover(text)
        if number % (CALLS // 5) == 0:
            print(f"after {number:,} calls: {psutil.Process().memory_info().rss >> 20} MB")


if __name__ == "__main__":
    if sys.argv[1:] == ["--time"]:
        has_miner = hasattr(jieba_newword, "Miner")
        print(milliseconds_a_call(jieba_newword.Miner().discover if has_miner else jieba_newword.discover))
    else:
        with tempfile.TemporaryDirectory() as name:
            compare(Path(name))
        memory()
        with_lists()
