"""A real Dask scheduler and worker processes, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest
from distributed import Client
from support import saved

from jieba_newword import NewwordError, audit, discover
from jieba_newword.runtime import cluster

LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


@contextmanager
def dask(folder, *arguments):
    with subprocess.Popen([sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK], cwd=folder) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    """A client of a scheduler that has no workers."""
    folder = tmp_path_factory.mktemp("scheduler")
    file = folder / "scheduler.json"
    with dask(folder, "scheduler", "--port", 0, "--scheduler-file", file) as process:
        while not (file.exists() and file.read_text().endswith("}")):
            assert process.poll() is None
            time.sleep(0.1)
        with Client(json.loads(file.read_text())["address"], set_as_default=False, timeout=60) as client:
            yield client


@pytest.fixture(scope="class")
def client(scheduler, tmp_path_factory):
    """The same client, once two workers have joined."""
    folder = tmp_path_factory.mktemp("workers")
    options = "--no-nanny", "--nthreads", 1, "--local-directory", folder
    with ExitStack() as workers:
        for _ in range(2):
            workers.enter_context(dask(folder, "worker", scheduler.scheduler.address, *options))
        scheduler.wait_for_workers(2, timeout=120)
        yield scheduler


@pytest.fixture
def texts(reviews, save, tmp_path):
    """A folder whose files repeat some of each other's lines."""
    lines = reviews.read_text(encoding="utf-8").splitlines()
    for start in range(0, len(lines), 30):
        save(f"texts/{start}.txt", "\n".join(lines[start : start + 40]))
    return tmp_path / "texts"


def outputs(result, folder):
    assert "螺蛳粉" in result.words
    return [saved(result, folder, format) for format in ("jieba", "jsonl")]


@pytest.mark.parametrize("listening", [False, True], ids=["refusing", "silent"])
def test_an_address_that_does_not_answer(tmp_path, monkeypatch, listening):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if listening:
            server.listen()
        address = f"tcp://127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(NewwordError, match=f"no Dask scheduler answers at {address}") as error:
            discover("文本", scheduler=address, workdir=tmp_path)
    assert "\n" not in str(error.value)
    assert not list(tmp_path.iterdir())


def test_the_missing_extra_is_named(monkeypatch, scheduler):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(NewwordError, match='extra "dask"'):
        discover("文本", scheduler=scheduler.scheduler.address)


def test_a_scheduler_without_workers(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    with pytest.raises(NewwordError, match="no workers"):
        discover("文本", scheduler=scheduler)


class TestTwoWorkers:
    def test_the_command_gives_the_single_machine_output(self, client, command, texts, tmp_path):
        options = "--scheduler", client.scheduler.address, "-o", "found.txt", "-o", "found.jsonl", "--workdir", "."
        command("discover", "texts", *options, cwd=tmp_path)
        assert sorted(path.name for path in tmp_path.iterdir()) == ["found.jsonl", "found.txt", "texts"]
        written = [(tmp_path / name).read_bytes() for name in ("found.txt", "found.jsonl")]
        assert written == outputs(discover(texts), tmp_path)

    def test_a_client_does_every_stage_on_its_workers_and_stays_open(
        self, client, texts, tmp_path, shrink, monkeypatch
    ):
        expected = outputs(discover(texts), tmp_path)
        shrink(300)
        monkeypatch.delattr("jieba_newword.runtime.workspace.ThreadPoolExecutor")  # so nothing can run here
        with discover(texts, scheduler=client) as result:
            assert outputs(result, tmp_path) == expected
        assert client.submit(abs, -1).result() == 1

    def test_an_audit_and_an_idf_table_are_the_same(self, client, texts, save, tmp_path, shrink):
        shrink(100)
        path = save("userdict.txt", "螺蛳粉 5 n\n绝无此词 5 n\n了一 900000 n\n")
        assert audit(path, texts, scheduler=client).findings == audit(path, texts).findings != []
        here, there = (discover(texts, scorer="ami_lw", scheduler=scheduler) for scheduler in (None, client))
        assert saved(there, tmp_path, "idf") == saved(here, tmp_path, "idf")

    def test_texts_and_a_function_travel_to_the_workers(self, client, reviews, shrink):
        shrink(20)
        lines = reviews.read_text(encoding="utf-8").splitlines()
        result = discover(iter(lines), scheduler=client, scorer=lambda table: 0 * table["count"] + os.getpid())
        assert set(result.columns["score"]) == set(client.run(os.getpid).values())

    def test_a_workers_complaint_reaches_the_user(self, client, save):
        with pytest.raises(NewwordError, match=r"bad\.txt, line 2"):
            discover(save("bad.txt", "好的文本\n".encode() + b"\xff\n"), encoding="utf-8", scheduler=client)

    def test_a_worker_killed_mid_run_changes_nothing(self, client, texts, tmp_path, shrink):
        expected = outputs(discover(texts), tmp_path)
        shrink(100)
        victims = [min(client.run(os.getpid).values())]

        def progress(stage, done, total):
            if victims and stage == "counting" and 0 < done < total:
                os.kill(victims.pop(), signal.SIGKILL)

        assert outputs(discover(texts, scheduler=client, progress=progress), tmp_path) == expected
        assert len(client.nthreads()) == 1
