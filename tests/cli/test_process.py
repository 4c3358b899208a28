"""The command as a process: its imports, its environment, signals and pipes."""

import marshal
import os
import signal
import subprocess
import sys
import time

import pytest
from support import posix_only, saved

from jieba_newword import discover

OLD = b"old 5 n\n"
pytestmark = pytest.mark.usefixtures("expected")  # which also fills the cache, so that no run reports compiling


@pytest.fixture(scope="module")
def expected(reviews, tmp_path_factory):
    dictionary = saved(discover(reviews), tmp_path_factory.mktemp("expected"), "jieba").decode()
    assert dictionary
    return dictionary


@pytest.mark.parametrize("arguments", [["--help"], ["discover", "--help"]], ids=" ".join)
def test_help_imports_neither_numba_nor_jieba(command, arguments):
    done = command(*arguments, env={"PYTHONPROFILEIMPORTTIME": 1})
    imported = {line.rpartition("|")[2].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "Usage" in done.stdout
    assert "click" in imported
    assert not {"numba", "jieba", "numpy"} & imported


@pytest.mark.parametrize(
    "env",
    [
        {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0, "PYTHONIOENCODING": ""},
        {"PYTHONIOENCODING": "cp936"},
        {"PYTHONIOENCODING": "cp1252"},
    ],
    ids=["C", "cp936", "cp1252"],
)
def test_the_dictionary_is_utf8_whatever_the_locale(command, reviews, save, expected, env):
    head, tail = reviews.read_bytes().split(b"\n", 1)
    done = command("discover", save("评论.txt", head), "-", input=tail, env=env)
    assert done.stdout == expected
    assert "Found" in done.stderr


def test_jiebas_shared_cache_is_neither_read_nor_written(command, reviews, save, tmp_path, expected):
    planted = marshal.dumps(({"螺": 0, "螺蛳": 0, "螺蛳粉": 5}, 5))
    shared = save("jieba.cache", planted)
    done = command("discover", reviews, env={"TMPDIR": tmp_path, "PYTHONWARNINGS": "default"})
    assert done.stdout == expected
    assert list(tmp_path.iterdir()) == [shared]
    assert shared.read_bytes() == planted
    assert "prefix dict" not in done.stderr.lower()
    assert "Warning" not in done.stderr


def test_the_global_jieba_is_untouched(reviews, tmp_path):
    program = """if True:
        import pathlib, sys, jieba, jieba_newword
        jieba_newword.discover(pathlib.Path(sys.argv[1]), output="userdict.txt")
        print(jieba.dt.initialized, jieba.dt.FREQ, jieba.dt.user_word_tag_tab, jieba.finalseg.Force_Split_Words)"""
    printed = subprocess.check_output([sys.executable, "-c", program, reviews], cwd=tmp_path, text=True)
    assert printed == "False {} {} set()\n"


def test_a_closed_pipe_ends_quietly(command, reviews):
    reading, writing = os.pipe()
    os.close(reading)
    with command.start("discover", reviews, stdout=writing) as process:
        os.close(writing)
        assert process.stderr.read() == b""


@posix_only("signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_the_run_and_cleans_up(command, reviews, save, tmp_path, name):
    number = signal.Signals[name]
    output = save("userdict.txt", OLD)
    arguments = "discover", "-", "-o", output, "--workdir", tmp_path
    # A test run in the background inherits ignored signals.
    with command.start(*arguments, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
        while not list(tmp_path.glob(".*/*")):  # the input stays open, so the run cannot end by itself
            process.stdin.write(reviews.read_bytes() * 50)
            process.stdin.flush()
            time.sleep(0.05)
        process.send_signal(number)
        assert process.wait(60) == 130
        assert process.stderr.read().strip() == b"interrupted"
    assert list(tmp_path.iterdir()) == [output]
    assert output.read_bytes() == OLD


def test_a_run_out_of_room_for_its_scratch_files_says_so_and_cleans_up(command, reviews, save, tmp_path):
    resource = pytest.importorskip("resource")
    output = save("userdict.txt", OLD)
    done = command(
        *("discover", "-", "-o", output, "--workdir", tmp_path),
        input=reviews.read_bytes() * 600,  # a short text would stay in memory
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
        check=False,
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "--workdir" in line
    assert list(tmp_path.iterdir()) == [output]
    assert output.read_bytes() == OLD
