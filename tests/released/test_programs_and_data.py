"""What users wrote and saved for a release keeps working. Each release's folder is never edited.

`api.txt` and `plugins.txt` are its manual's programs. The other files are what it saved from the model-written sample,
and `scores.tsv` is the list that it gave with `model.json`.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from jieba_newword import discover

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/api.txt"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def fields(path):
    return [line.split() for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(("page", "written"), [("api", "userdict.txt"), ("plugins", "checklist.md")])
def test_its_manuals_programs_run_unchanged(release, page, written, reviews, save, tmp_path):
    save("examples/reviews.txt", reviews.read_bytes())
    private = os.environ | {"TMPDIR": str(tmp_path)}  # the program's own jieba writes its cache file there
    done = subprocess.run([sys.executable, release / f"{page}.txt"], cwd=tmp_path, env=private, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert "螺蛳粉" in (tmp_path / written).read_text(encoding="utf-8")


def test_its_model_gives_the_same_scores(release, reviews):
    saved = {word: float(score) for word, score in fields(release / "scores.tsv")[1:]}
    result = discover(reviews, model=release / "model.json")
    assert {row.word: row.score for row in result} == pytest.approx(saved, abs=0.01)


def test_its_labels_decide(release, reviews):
    result = discover(reviews, labels=release / "labels.tsv")
    decided = {word: label == "1" for word, label in fields(release / "labels.tsv")[1:]}
    assert {word: word in result for word in decided} == decided


def test_its_dictionary_is_added_to_and_kept_whole(release, reviews, save):
    content = (release / "userdict.txt").read_bytes()
    userdict = save("userdict.txt", content)
    result = discover(reviews, update=userdict, top=40)
    assert len(result)
    assert not [word for word, *_ in fields(release / "userdict.txt") if word in result]
    assert userdict.read_bytes() == content + "".join(f"{line}\n" for line in result.entries.lines()).encode()
