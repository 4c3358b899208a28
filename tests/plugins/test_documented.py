"""The examples of the docs, run as they are written."""

import os
import re
import shlex
import subprocess
import sys
from types import ModuleType

import pytest

from jieba_newword import discover


def test_the_pages_examples(checkout, reviews, save, tmp_path, monkeypatch):
    page = (checkout / "docs" / "plugins.md").read_text(encoding="utf-8")
    save("examples/reviews.txt", reviews.read_bytes())
    monkeypatch.chdir(tmp_path)
    program = ModuleType("documented")
    monkeypatch.setitem(sys.modules, program.__name__, program)
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), vars(program))

    assert "- [ ] 螺蛳粉\n" in (tmp_path / "checklist.md").read_text(encoding="utf-8")
    lyrics = save(
        "song.lrc", "".join(f"[00:0{n}]{word}\n" for n, word in enumerate(["吃螺蛳粉", "螺蛳粉香", "爱螺蛳粉吗"]))
    )
    assert discover(lyrics, plugins=[program], scorer="rooted").run.corpus.size == 13
    words = discover(reviews, plugins=[program], scorer="rooted", min_count=2, top=500).words
    assert len({word[-1] for word in words}) == len(words) > 20


def test_the_api_pages_examples(checkout, reviews, save, tmp_path):
    page = (checkout / "docs" / "api.md").read_text(encoding="utf-8")
    save("examples/reviews.txt", reviews.read_bytes())
    program = save("program.py", "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)))
    private = os.environ | {"TMPDIR": str(tmp_path)}  # the program's own jieba writes its cache file there
    subprocess.run([sys.executable, program], cwd=tmp_path, env=private, check=True, capture_output=True)
    assert "螺蛳粉 6 n\n" in (tmp_path / "userdict.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["command-line.md", "hot-words.md", "keywords.md"])
def test_a_page_shows_what_its_commands_print(name, checkout, command):
    page = (checkout / "docs" / name).read_text(encoding="utf-8")
    sessions = re.findall(r"```console\n\$ jieba-newword (.*?)\n(.*?)```", page, re.DOTALL)
    assert sessions
    for arguments, shown in sessions:
        printed = command(*shlex.split(arguments), cwd=checkout).stdout
        assert set(shown.splitlines()) <= set(printed.splitlines())


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
def test_the_readme_shows_what_its_command_prints(name, checkout, command, reviews, tmp_path, stock_jieba):
    readme = (checkout / name).read_text(encoding="utf-8")
    printed = command("discover", reviews, "-o", "userdict.txt", cwd=tmp_path).stderr
    assert printed[printed.index("Mined") :] in readme
    for tokenizer in (stock_jieba(), stock_jieba(tmp_path / "userdict.txt")):
        assert "/".join(tokenizer.cut("我在小红书上看到折叠屏和螺蛳粉的测评")) in readme.replace("**", "")
