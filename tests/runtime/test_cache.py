"""Caches that are damaged, or have nowhere to go."""

import os
import shutil
from pathlib import Path

import pytest
from support import planted, posix_only

import jieba_newword
from jieba_newword import discover
from jieba_newword.runtime import cache
from jieba_newword.runtime.folders import cache_folder, lasting_cache_folder

DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "one bit": lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_counts_as_missing(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    cache.store("name", "value" * 10)
    assert cache.load("name") == "value" * 10
    (tmp_path / "name").write_bytes(damage((tmp_path / "name").read_bytes()))
    assert cache.load("name") is None


def test_a_damaged_kernel_and_lexicon_are_rebuilt(command, save, tmp_path):
    main = save("dict.txt", "最近 50 t\n的 900 uj\n")  # a small one, which is quick to rebuild
    text, folder = save("text.txt", "\n".join(planted("螺蛳粉"))), tmp_path / "cache"
    arguments, env = ("discover", text, "--dict", main, "--scorer", "frequency"), {"JIEBA_NEWWORD_CACHE": folder}
    discover(text, scorer="frequency", output=tmp_path / "warm.txt")
    shutil.copytree(cache_folder(), folder, ignore=shutil.ignore_patterns("*.lexicon", "*.draft"))
    expected = command(*arguments, env=env).stdout
    assert "螺蛳粉" in expected

    for path in (*folder.glob("*.lexicon"), *folder.glob("*._insert-*.kernel")):
        path.write_bytes(b"damaged")
    again = command(*arguments, env=env)
    assert again.stdout == expected
    assert "Compiling" in again.stderr
    assert all(path.read_bytes() != b"damaged" for path in folder.glob("*.lexicon"))
    assert "Compiling" not in command(*arguments, env=env).stderr


@posix_only("the home folder is moved by variables")
def test_a_run_needs_to_write_neither_at_home_nor_in_the_install(command, reviews, save, tmp_path):
    """Permissions do not stop root, so the home folder lies under a file, and the install is watched instead."""
    package = Path(jieba_newword.__file__).parent
    home, temporary = save("file", "") / "home", tmp_path / "tmp"
    temporary.mkdir()
    env = {"HOME": home, "XDG_CACHE_HOME": home, "JIEBA_NEWWORD_CACHE": "", "TMPDIR": temporary}
    done = command("discover", reviews, "--scorer", "ami_lw", env=env)
    assert "螺蛳粉" in done.stdout
    assert "as every run will" in done.stderr
    assert not list(temporary.iterdir())
    assert not list(package.rglob("*.nb[ic]"))


def test_files_unused_for_a_month_go_and_strangers_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    old, used, new = (f"cut._mark-{digit * 16}.kernel" for digit in "abc")
    strangers = ["notes.txt", "medical.lexicon", "chapter1.draft"]
    for name in (old, used, f"{'a' * 16}.lexicon", *strangers):
        cache.store(name, name)
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    assert cache.load(used) == used
    cache.store(new, "")
    assert {path.name for path in tmp_path.iterdir()} == {used, new, *strangers}


@posix_only("modes and owners")
@pytest.mark.parametrize(("mode", "ours", "used"), [(0o755, 1, 1), (0o775, 1, 0), (0o1777, 1, 0), (0o755, 0, 0)])
def test_a_folder_that_others_can_write_is_passed_over(tmp_path, monkeypatch, mode, ours, used):
    named = tmp_path / "named"
    named.mkdir()
    named.chmod(mode)
    monkeypatch.setenv("JIEBA_NEWWORD_CACHE", str(named))
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name: str(tmp_path / "own"))
    if not ours:
        monkeypatch.setattr(os, "geteuid", lambda: named.stat().st_uid + 1)
    assert (lasting_cache_folder.__wrapped__() == named) == used
