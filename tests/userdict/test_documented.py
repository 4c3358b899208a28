"""The weekly job of docs/dictionary.md, run as it is written."""

import os
import re
import shlex
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from support import posix_only

pytestmark = posix_only("the page's commands are for sh")


@pytest.fixture(scope="module")
def blocks(checkout):
    page = (checkout / "docs" / "dictionary.md").read_text(encoding="utf-8")
    return lambda language: re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def runnable(script):
    return script.replace("jieba-newword ", f"{shlex.quote(sys.executable)} -m jieba_newword ")


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, env=os.environ | {"TMPDIR": str(folder)}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.fixture(scope="module")
def job(blocks, checkout, tmp_path_factory):
    """The folder in which the job has run."""
    folder = tmp_path_factory.mktemp("job")
    (folder / "examples").symlink_to(checkout / "examples")
    run(folder, "sh", "-ec", runnable("".join(blocks("sh"))))
    return folder


def test_the_job_updates_applies_the_review_mends_and_reloads(job, blocks):
    lines = (job / "userdict.txt").read_text(encoding="utf-8").splitlines()
    entries = {word: rest for word, *rest in map(str.split, lines)}
    assert len(entries) == len(lines) > 10
    assert entries.keys().isdisjoint(["折叠屏", "旧词儿"])
    assert entries["小红书"][1] == "nt"
    assert "\t" not in "".join(lines)
    assert "\n螺蛳粉 " in (job / "userdict.idf").read_text(encoding="utf-8")
    run(job, sys.executable, "-c", "".join(blocks("python")))


def test_a_rerun_of_the_update_leaves_the_first_report(blocks, checkout, tmp_path):
    (tmp_path / "examples").symlink_to(checkout / "examples")
    run(tmp_path, "sh", "-ec", runnable(blocks("sh")[0]))
    (report,) = tmp_path.glob("*.html")
    first = report.read_bytes()
    run(tmp_path, "sh", "-ec", f"rm -r texts; sleep 1\n{runnable(blocks('sh')[0])}")
    assert report.read_bytes() == first


class IK:
    """Polls as IK's Monitor does, and reads the body as its Dictionary does."""

    def __init__(self, port):
        self.port = port
        self.validators = {}
        self.words = set()

    def request(self, method, headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, "/words.txt", headers=headers)
            response = connection.getresponse()
            return response, response.read()
        finally:
            connection.close()

    def poll(self):
        """Whether it reloaded."""
        head, _ = self.request("HEAD", self.validators)
        sent = {"If-Modified-Since": head.getheader("Last-Modified"), "If-None-Match": head.getheader("ETag")}
        validators = {name: value for name, value in sent.items() if value}
        if head.status != 200 or validators == self.validators:
            return False
        self.validators = validators
        response, body = self.request("GET", {"Accept-Encoding": "gzip,deflate"})
        readable = int(response.getheader("Content-Length", 0)) > 0 and not response.getheader("Content-Encoding")
        _, named, charset = response.getheader("Content-Type").rpartition("=")
        self.words = set(body.decode(charset if named else "utf-8").lower().splitlines()) if readable else set()
        return True


def test_ik_follows_the_published_list(job, blocks, tmp_path):
    (tmp_path / "userdict.txt").write_bytes((job / "userdict.txt").read_bytes())
    publish = blocks("sh")[-1]
    run(tmp_path, "sh", "-ec", publish)
    os.utime(tmp_path / "public" / "words.txt", (0, 1_700_000_000))  # last week
    _, *arguments = shlex.split(blocks("console")[0].replace("8000", "0"))
    assert "127.0.0.1" in arguments
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-u", *arguments], cwd=tmp_path, text=True, **pipes) as server:
        try:
            ik = IK(int(re.search(r"port (\d+)", server.stdout.readline())[1]))
            assert ik.poll()
            assert {"螺蛳粉", "小红书"} <= ik.words
            assert not ik.poll()
            (tmp_path / "userdict.txt").write_text("螺蛳粉 6 n\nB站 5 n\n", encoding="utf-8")
            run(tmp_path, "sh", "-ec", publish)
            assert ik.poll()
            assert ik.words == {"螺蛳粉", "b站"}
        finally:
            server.kill()
