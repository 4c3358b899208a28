"""A result in a notebook, and in another process."""

import os
import pickle
import subprocess
import sys

import pytest
from support import listing, saved

from jieba_newword import NewwordError, Sink, discover

FORMATS = ("jieba", "tsv", "html", "table", "hanlp")


@pytest.fixture(scope="module")
def result(reviews):
    return discover(reviews)


def test_it_is_a_sequence_of_rows_that_knows_its_words(result):
    rows = list(result)
    assert ("螺蛳粉" in result, "螺蛳" in result, rows[3] in result) == (True, False, True)
    assert (result[0], result[-1], result[rows[3].word]) == (rows[0], rows[-1], rows[3])
    assert list(result[2:5]) == rows[2:5]
    assert list(result[2:5].entries.frequencies) == result.words[2:5]
    with pytest.raises(IndexError):
        result[len(rows)]
    with pytest.raises(KeyError, match="the columns are in"):
        result["count"]


def test_a_mask_chooses_rows(result):
    frequent = [row.word for row in result if row.count > 4]
    assert 0 < len(frequent) < len(result)
    assert list(result[result.columns["count"] > 4].entries.frequencies) == frequent
    with pytest.raises(TypeError, match="a mask such as"):
        result[result.to_pandas().sort_values("count")["count"] > 4]


def test_to_pandas(result):
    assert result.to_pandas().to_dict("records") == list(result)


def test_it_shows_as_a_short_table(result):
    title, heading, *lines = repr(result).split("\n")
    assert title == f"discover: {len(result)} words, the first 10"
    assert heading.split()[:3] == ["word", "score", "count"]
    assert [line.split()[0] for line in lines] == result.words[:10]
    assert repr(result[:0]) == "discover: 0 words"


def test_a_notebook_shows_words_as_text():
    assert "<td>&lt;b&gt;</td>" in listing(["<b>"], "文本")._repr_html_()


def test_it_pickles_small_and_saves_alike_without_its_text(reviews, tmp_path):
    local_sink = Sink("local", "cannot be pickled", lambda result, stream: None)
    with discover([reviews, "&amp;"], scorer=lambda table: table["model"], top=30, plugins=[local_sink]) as result:
        expected = [saved(result, tmp_path, format) for format in FORMATS]
        pickled = pickle.dumps(result)
    assert len(pickled) < 60_000
    copy = pickle.loads(pickle.dumps(pickle.loads(pickled)))
    assert [saved(copy, tmp_path, format) for format in FORMATS] == expected
    assert copy[:3].entries.lines() == result.entries.lines()[:3]
    assert copy.run.tally == result.run.tally == {"escapes decoded": 1}
    with pytest.raises(NewwordError, match="pickled"):
        copy.run.corpus  # noqa: B018


@pytest.mark.parametrize(
    "program",
    [
        "with multiprocessing.get_context('spawn').Pool(1) as pool: result = pool.apply(discover, [text])",
        pytest.param(
            "result = discover(text)\nif not os.fork(): sys.exit()\nos.wait()",
            marks=pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
        ),
    ],
    ids=["from a worker", "after a forked child exits"],
)
def test_it_can_be_saved_when_another_process_is_gone(program, reviews, result, tmp_path):
    opening = "import multiprocessing, os, pathlib, sys\nfrom jieba_newword import discover\n"
    opening += "text = pathlib.Path(sys.argv[1])\n"
    opening += "import jieba_newword.runtime.scratch as scratch\nscratch.ROOM = 0\n"  # or the text stays in memory
    saving = "\nresult.save('userdict.txt', 'report.html')"
    subprocess.run([sys.executable, "-c", opening + program + saving, reviews], cwd=tmp_path, check=True)
    assert (tmp_path / "userdict.txt").read_text(encoding="utf-8").splitlines() == result.entries.lines()


def test_near_misses_are_what_a_lower_threshold_would_add(reviews):
    result = discover(reviews, threshold=0.8)
    near = result.near_misses
    assert len(near["word"])
    assert ((near["score"] >= 0.4) & (near["score"] < 0.8)).all()
    assert set(near["word"]) <= set(discover(reviews, threshold=0.4).words) - set(result.words)


def test_closing_a_slice_leaves_the_whole_open(reviews):
    result = discover(reviews)
    result[:3].close()
    assert result.entries.frequencies


def test_a_closed_result_refuses_a_report_even_after_it_has_written_a_dictionary(reviews, tmp_path):
    with discover(reviews, output=tmp_path / "a.txt") as result:
        pass
    with pytest.raises(NewwordError, match="is closed"):
        result.save(tmp_path / "a.html")
