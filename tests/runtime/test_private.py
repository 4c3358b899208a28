"""A killed program's scratch folder holds the user's text, and the next run removes it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support import planted, posix_only

from jieba_newword import discover
from jieba_newword.runtime.private import PrivateFolder, sweep

PROGRAM = """
import sys
from jieba_newword import discover
result = discover("私人的文本", scorer="frequency", workdir=sys.argv[1])
print(flush=True)
input()
"""


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_a_folder_is_swept_once_its_program_is_dead_and_not_before(tmp_path, end):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PROGRAM, tmp_path], **pipes) as program:
        program.stdout.readline()
        (folder,) = tmp_path.iterdir()
        PrivateFolder(tmp_path).remove()
        assert any(folder.iterdir())
        getattr(program, end)()
        program.wait()
    assert folder.exists()
    PrivateFolder(tmp_path).remove()
    assert not list(tmp_path.iterdir())


def test_folders_of_one_process_leave_each_other_and_strangers_alone(tmp_path):
    (tmp_path / ".jieba-newword-notes").mkdir()
    folders = [PrivateFolder(tmp_path), PrivateFolder(tmp_path)]
    assert len(list(tmp_path.iterdir())) == 3
    assert os.name != "posix" or folders[0].path.stat().st_mode & 0o777 == 0o700
    folders.clear()
    assert [path.name for path in tmp_path.iterdir()] == [".jieba-newword-notes"]


def test_a_folder_that_could_not_be_emptied_is_swept_later(tmp_path, monkeypatch):
    """As on Windows, while one of its files is mapped."""
    folder = PrivateFolder(tmp_path)
    (folder.path / "text").touch()

    def refuse(*paths):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        patch.setattr(shutil, "rmtree", lambda path, ignore_errors: (path / "claimed").unlink())
        folder.remove()
    PrivateFolder(tmp_path).remove()
    assert not list(tmp_path.iterdir())


def test_a_short_text_needs_no_temporary_folder(monkeypatch):
    def nowhere():
        raise FileNotFoundError("No usable temporary directory")

    monkeypatch.setattr(tempfile, "gettempdir", nowhere)
    assert "螺蛳粉" in discover(planted("螺蛳粉"))


@posix_only("links and owners")
def test_a_sweep_spares_what_a_link_names_and_other_users_folders(save, tmp_path, monkeypatch):
    kept = save("kept/claimed", "")
    (tmp_path / ".jieba-newword-link").symlink_to(kept.parent)
    sweep(tmp_path)
    assert kept.exists()
    foreign = save(".jieba-newword-foreign/claimed", "")
    monkeypatch.setattr(os, "geteuid", lambda: foreign.stat().st_uid + 1)
    sweep(tmp_path)
    assert foreign.exists()
