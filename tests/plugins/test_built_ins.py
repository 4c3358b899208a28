"""One contract for every built-in scorer, and one for every sink."""

import numpy as np
import pytest
from support import saved

from jieba_newword import Scorer, Sink, Statistic, discover
from jieba_newword.plugin.registry import Registry

REGISTRY = Registry()
COLUMNS = {column for statistic in REGISTRY.all(Statistic) for column in statistic.provides}
SCORERS = {found.name: found for found in REGISTRY.all(Scorer) if COLUMNS.issuperset(found.requires)}
"""Those of new words. A scorer of trends or of keywords needs columns that only its verb gives."""
SINKS = {found.name: found for found in REGISTRY.all(Sink)}
BACKGROUND = "今天天气很好，我们一起去公园散步，然后在一家小店吃饭。"


@pytest.fixture(scope="module")
def result(reviews):
    return discover(reviews, scorer="ami_lw")


def test_the_names_that_users_rely_on():
    assert {"entropy", "av", "nav", "minmi3", "ami_lw", "pmi", "frequency"} <= SCORERS.keys()
    assert {"jieba", "tsv", "csv", "jsonl", "list", "ik", "hanlp", "pkuseg", "rime"} <= SINKS.keys()


@pytest.mark.parametrize("name", SCORERS)
def test_a_scorer_ranks_alike_in_any_blocks_and_has_a_threshold(name, reviews, shrink):
    options = {"scorer": name, "background": BACKGROUND, "min_count": 2}
    ranked = discover(reviews, top=10_000, **options)
    scores = ranked.columns["score"]
    assert "螺蛳粉" in ranked.words
    assert np.isfinite(scores).all()
    assert (np.diff(scores) <= 0).all()
    assert scores[0] > scores[-1]

    listed = discover(reviews, **options)
    assert len(listed) < len(ranked)
    assert (listed.columns["score"] >= SCORERS[name].threshold).all()

    shrink(100)
    assert list(discover(reviews, top=10_000, **options)) == list(ranked)


@pytest.mark.parametrize("name", SINKS)
def test_a_sink_writes_every_word_and_leaves_the_result_as_it_was(name, result, tmp_path):
    rows, content = list(result), saved(result, tmp_path, name)
    assert rows
    assert [word for word in result.words if word not in content.decode()] == []
    assert list(result) == rows
    assert saved(result, tmp_path, name) == content


@pytest.mark.parametrize("name", SINKS)
def test_a_sink_replaces_an_old_file_with_an_empty_result(name, save):
    path = save("output", "螺蛳粉")
    discover("", scorer="ami_lw", output=path, format=name)
    assert "螺蛳粉" not in path.read_text(encoding="utf-8")
