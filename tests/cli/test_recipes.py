"""The Chinese page of recipes, run as it is written."""

import csv
import json
import os
import re
import shlex
import subprocess
import sys

import pytest
from support import posix_only

pytestmark = [pytest.mark.slow, posix_only("the page's commands are for sh")]


def test_its_commands_and_its_program(checkout, tmp_path):
    page = (checkout / "docs" / "recipes.zh.md").read_text(encoding="utf-8")
    script, program = ("".join(re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL)) for kind in ("sh", "python"))
    script = script.replace("jieba-newword ", f"{shlex.quote(sys.executable)} -m jieba_newword ")
    (tmp_path / "examples").symlink_to(checkout / "examples")
    for command in (["sh", "-ec", script], [sys.executable, "-c", program]):
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(tmp_path)}, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def lines(name):
        return (tmp_path / name).read_text(encoding="utf-8-sig").splitlines()

    assert [row["word"] for row in csv.DictReader(lines("cast.csv"))][:4] == ["沈砚舟", "陆小满", "顾南枝", "周伯远"]
    assert json.loads(lines("hot.jsonl")[0])["word"] == "云栖夜市"
    assert {"螺蛳粉", "云栖夜市"} <= {line.split()[0] for line in lines("userdict.txt")}
    assert len({json.loads(line)["document"] for line in lines("each.jsonl")}) > 100
