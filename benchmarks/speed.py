"""Speed and memory, side by side and as whole processes. Run it on an idle machine; it takes about fifteen minutes.

    python benchmarks/speed.py [examples] [peers] [keywords] [large] [synthetic]

The peers are installed into an environment of their own. It needs Linux, for pinning a process to one core.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import corpora
from others import PEERS, PKUSEG_WHEEL

HERE = Path(__file__).resolve().parent
NO_TAGGER = ("--no-refiner", "tagger")
REPEATS = 5
"""Of each short run. The one with the median wall time counts. The variable MOST_REPEATS lowers it."""


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float
    megabytes: float
    log: str


@dataclass(frozen=True)
class Bench:
    folder: Path
    peers: Path | None

    def once(self, *command: object, cores: int = 2, **variables: str) -> Timing:
        pin = partial(os.sched_setaffinity, 0, sorted(os.sched_getaffinity(0))[:cores])
        environment = os.environ | {"TMPDIR": str(self.folder)} | variables  # keeps jieba's cache file private too
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        with tempfile.TemporaryFile("w+") as log:
            started = time.perf_counter()
            process = subprocess.Popen(
                list(map(str, command)), stdout=log, stderr=log, cwd=self.folder, env=environment, preexec_fn=pin
            )
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - started
            log.seek(0)
            if status:
                sys.exit(f"failed: {command}\n{log.read()[-2000:]}")
            return Timing(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, log.read())

    def ours(self, *arguments: object, cores: int = 2, **variables: str) -> Callable[[], Timing]:
        command = sys.executable, "-m", "jieba_newword", *arguments, "-o", "out.txt", "--quiet", "--timings"
        return lambda: self.once(*command, cores=cores, **variables)

    def other(self, name: str, text: Path, python: Path | str = sys.executable) -> Callable[[], Timing]:
        return partial(self.once, python, HERE / "others.py", name, text)

    def peers_python(self) -> Path:
        folder = self.peers or self.folder / "peers"
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            subprocess.run([folder / "bin/pip", "install", "-q", *PEERS], check=True)
        return folder / "bin/python"


def race(runs: dict[str, Callable[[], Timing]], repeats: int = REPEATS) -> list[Timing]:
    """The runs take turns, so that a slow spell of the machine falls on all of them."""
    repeats = min(repeats, int(os.environ.get("MOST_REPEATS", repeats)))
    rounds = [[run() for run in runs.values()] for _ in range(repeats)]
    medians = [sorted(timings, key=lambda timing: timing.wall)[repeats // 2] for timings in zip(*rounds, strict=True)]
    for name, timing in zip(runs, medians, strict=True):
        print(f"  {name:<44}{timing.wall:8.2f} s {timing.cpu:8.2f} s CPU {timing.megabytes:7.0f} MB", flush=True)
    return medians


def ratio(name: str, value: float) -> None:
    print(f"  => {name}: {value:.2f}", flush=True)


def examples(bench: Bench) -> None:
    text = HERE.parent / "examples/reviews.txt"

    def first_run() -> Timing:
        return bench.ours("discover", text, JIEBA_NEWWORD_CACHE=tempfile.mkdtemp(dir=bench.folder))()

    runs = {
        "first run, with an empty cache": first_run,
        "discover": bench.ours("discover", text),
        "jieba.initialize()": bench.other("jieba_start", text),
    }
    first, ours, start = race(runs)
    ratio("the first run over jieba's start", first.wall / start.wall)
    ratio("a later run over jieba's start", ours.wall / start.wall)


def peers(bench: Bench) -> None:
    text = corpora.small(bench.folder)
    python = bench.peers_python()
    subprocess.run([python, "-m", "pip", "download", "-q", "--no-deps", "-d", bench.folder, *PKUSEG_WHEEL], check=True)
    shutil.unpack_archive(next(bench.folder.glob("pkuseg-*.whl")), bench.folder, "zip")
    runs = {"discover, 9.4 MB": bench.ours("discover", text), "no tagger": bench.ours("discover", text, *NO_TAGGER)}
    ours, untagged = race(runs)
    for name in ("smoothnlp", "jionlp", "sentencepiece", "pkuseg"):
        (theirs,) = race({name: bench.other(name, text, python)}, 1)
        ratio(f"times faster than {name}", theirs.wall / ours.wall)
        ratio("without the tagger", theirs.wall / untagged.wall)


def keywords(bench: Bench) -> None:
    text = corpora.small(bench.folder)
    (ours,) = race({"keywords, 9.4 MB": bench.ours("keywords", text)})
    (theirs,) = race({"jieba.analyse.textrank": bench.other("jieba_textrank", text)}, 1)
    ratio("times faster", theirs.wall / ours.wall)


def large(bench: Bench) -> None:
    text = corpora.large(bench.folder)
    runs = {
        "discover, 95 MB": bench.ours("discover", text),
        "no tagger": bench.ours("discover", text, *NO_TAGGER),
        "--memory 800M": bench.ours("discover", text, "--memory", "800M"),
        "on one core": bench.ours("discover", text, cores=1),
        "discover, 9.4 MB": bench.ours("discover", corpora.small(bench.folder)),
    }
    default, untagged, _, one_core, small = race(runs, 3)
    (cut,) = race({"jieba.cut, 95 MB": bench.other("jieba_cut", text)}, 1)
    ratio("times faster than jieba.cut", cut.wall / default.wall)
    ratio("without the tagger", cut.wall / untagged.wall)
    ratio("the second core's gain", one_core.wall / default.wall)
    ratio("95 MB over 9.4 MB", default.wall / small.wall)
    print(f"Stages of discover on 95 MB, after the imports:\n{default.log}")


def synthetic(bench: Bench) -> None:
    text = corpora.synthetic(bench.folder)
    name = f"{text.stat().st_size / 1e6:.0f} MB synthetic, --memory 2G"
    print(race({name: bench.ours("discover", text, "--memory", "2G")}, 1)[0].log)


def main() -> None:
    parts = {part.__name__: part for part in (examples, peers, keywords, large, synthetic)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="default: all")
    parser.add_argument("--peers", type=Path, help="keep the peers' environment in this folder")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    corpora.data_folder()
    with tempfile.TemporaryDirectory() as folder:
        bench, sample = Bench(Path(folder), arguments.peers and arguments.peers.resolve()), HERE.parent / "examples"
        for warm in (
            bench.ours("keywords", sample),
            bench.ours("discover", sample),
            bench.other("jieba_start", sample),
        ):
            warm()
        for name in arguments.parts or parts:
            print(name, flush=True)
            parts[name](bench)


if __name__ == "__main__":
    main()
