import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

DATA_VARIABLE = "JIEBA_NEWWORD_DATA"

settings.register_profile(
    "seeded", derandomize=True, database=None, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: starts a process or a browser, or needs outside data or programs")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"command", "data", "browser"} & set(item.fixturenames) or "neighbours" in item.path.name:
            item.add_marker("slow")


class Command:
    """The command as a process of its own, started outside the checkout. Each call costs about two seconds."""

    def __init__(self, folder):
        self.folder = folder

    def start(self, *arguments, env=None, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        variables = {"PYTHONIOENCODING": "utf-8", **(env or {})}
        return subprocess.Popen(
            [sys.executable, "-m", "jieba_newword", *map(str, arguments)],
            env=os.environ | {name: str(value) for name, value in variables.items()},
            **{"cwd": self.folder, **pipes, **options},
        )

    def __call__(self, *arguments, input=b"", check=True, **options):
        """The finished process, with its output as text. Unless `check` is off, it must have succeeded."""
        with self.start(*arguments, **options) as process:
            out, err = process.communicate(input.encode() if isinstance(input, str) else input)
        printed = (stream.replace(os.linesep, "\n") for stream in (out.decode(), err.decode(errors="replace")))
        done = subprocess.CompletedProcess(arguments, process.returncode, *printed)
        assert "Traceback" not in done.stderr, done.stderr
        assert not check or done.returncode == 0, done.stderr
        return done


@pytest.fixture(scope="session")
def command(tmp_path_factory):
    return Command(tmp_path_factory.mktemp("cwd"))


@pytest.fixture(scope="session")
def checkout():
    return Path(__file__).parents[1]


@pytest.fixture(scope="session")
def reviews(checkout):
    """The path of the model-written sample."""
    return checkout / "examples" / "reviews.txt"


@pytest.fixture(scope="session")
def data():
    """The folder of outside data, which holds `corpora/`, `files/` and `yardstick/`."""
    if folder := os.environ.get(DATA_VARIABLE):
        return Path(folder).resolve(strict=True)
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{DATA_VARIABLE} names no folder of outside data")


@pytest.fixture(scope="session")
def stock_jieba():
    """Makes private tokenizers, each with the given user dictionaries loaded: paths, or lists of lines.

    They are filled from the dictionary's text, because anyone may have written jieba's shared cache file.
    """
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    frequencies, total = jieba.Tokenizer.gen_pfdict(jieba.Tokenizer().get_dict_file())

    def make(*user_dictionaries):
        tokenizer = jieba.Tokenizer()
        tokenizer.FREQ, tokenizer.total, tokenizer.initialized = dict(frequencies), total, True
        for entries in user_dictionaries:
            tokenizer.load_userdict(entries.read_bytes().split(b"\n") if isinstance(entries, Path) else entries)
        return tokenizer

    return make


@pytest.fixture
def shrink(monkeypatch):
    """Call it to make shards, buckets and blocks so small that a page of text is split as a large corpus is."""

    def shrink(rows=40):
        sizes = {
            "corpus.sharding.SHARD_CHARACTERS": 20 * rows,
            "corpus.sharding.BATCH_BYTES": 1,
            "corpus.repeats.PARTITION_LINES": rows,
            "corpus.repeats.FEW_LINES": 0,
            "corpus.ngrams.LARGE_CORPUS": 0,
            "corpus.ngrams.BUCKET_ROWS": rows,
            "corpus.ngrams.MOST_PASSES": 1 << 20,
            "corpus.ngrams.BLOCK_ROWS": rows,
            "runtime.scratch.ROOM": 0,
        }
        for name, size in sizes.items():
            monkeypatch.setattr(f"jieba_newword.{name}", size)

    return shrink


@pytest.fixture
def save(tmp_path):
    """Writes a file in the test's folder, and returns its path."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
