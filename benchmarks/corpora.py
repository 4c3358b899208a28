"""The benchmarks' texts, made from the outside data that JIEBA_NEWWORD_DATA names."""

import lzma
import os
import random
import shutil
import sys
from itertools import islice
from pathlib import Path

SMALL_LINES, COPIES = 56_390, 10


def data_folder() -> Path:
    if not os.environ.get("JIEBA_NEWWORD_DATA"):
        print("skipped: JIEBA_NEWWORD_DATA names no folder of outside data (see docs/quality.md)", file=sys.stderr)
        sys.exit(1 if os.environ.get("CI") else 0)
    return Path(os.environ["JIEBA_NEWWORD_DATA"]).resolve()


def large(folder: Path) -> Path:
    path = folder / "95mb.txt"
    if not path.exists():
        with lzma.open(data_folder() / "corpora/mixed-95mb.txt.xz") as packed, path.open("wb") as file:
            shutil.copyfileobj(packed, file)
    return path


def small(folder: Path) -> Path:
    path = folder / "9mb.txt"
    with large(folder).open("rb") as source, path.open("wb") as file:
        file.writelines(islice(source, SMALL_LINES))
    return path


def synthetic(folder: Path) -> Path:
    """Ten copies of the large corpus, each with its Han characters permuted, so that the copies share no words."""
    path, han = folder / "synthetic.txt", list(range(0x4E00, 0x9FD6))
    with path.open("w", encoding="utf-8") as file:
        for copy in range(COPIES):
            table = [*range(han[0]), *random.Random(copy).sample(han, len(han))]
            with large(folder).open(encoding="utf-8") as source:
                while text := source.read(1 << 20):
                    file.write(text.translate(table))
    return path
