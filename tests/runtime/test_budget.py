"""The output is the same whatever the threads and the memory."""

import re
from functools import partial
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from support import saved, unfiltered, unread

from jieba_newword import NewwordError, audit, discover, keywords
from jieba_newword.corpus.ngrams import _plan_buckets
from jieba_newword.runtime import memory
from jieba_newword.runtime.memory import Load, parse_size, plan_budget


def outputs(result, folder):
    return [saved(result, folder, format) for format in ("jieba", "jsonl")], dict(result.dropped)


def least_memory(inputs):
    with pytest.raises(NewwordError, match="too small") as error:
        discover(inputs, memory="10M")
    return re.search(r"at least (\d+M)", str(error.value))[1]


@pytest.mark.parametrize("options", [{}, {"top": 30}, {"scorer": "ami_lw", "top": 500}], ids=str)
def test_the_same_bytes_however_the_work_is_split(reviews, tmp_path, shrink, options):
    text = reviews.read_text(encoding="utf-8") * 2
    expected = outputs(discover(text, min_count=2, jobs=1, **options), tmp_path)
    assert "螺蛳粉".encode() in expected[0][0]

    shrink(40)
    for resources in ({"jobs": 3, "memory": "8G"}, {"jobs": 8, "memory": least_memory(text)}):
        tasks = {}

        def progress(stage, done, total, tasks=tasks):
            tasks[stage] = max(total, tasks.get(stage, 0))

        result = discover(text, min_count=2, progress=progress, **resources, **options)
        assert min(tasks[stage] for stage in ("dropping repeats", "cutting", "counting", "scoring")) > 2
        assert result.run.corpus.count(["的"])[0] > 40  # too many for one bucket
        assert outputs(result, tmp_path) == expected


def test_the_same_bytes_from_real_text(data, tmp_path, shrink):
    text = data / "corpora" / "recipes.txt"
    expected = outputs(discover(text, jobs=1), tmp_path)
    assert expected[0][0].count(b"\n") > 100
    shrink(3000)
    assert outputs(discover(text, jobs=2, memory="2G"), tmp_path) == expected


def test_a_budget_too_small_is_refused_at_the_start_with_the_least_that_would_do(reviews):
    least_memory(unread())
    least = least_memory(reviews)
    assert len(unfiltered(reviews, memory=least))
    with pytest.raises(NewwordError, match=least):
        discover(reviews, memory=parse_size(least) - parse_size("1M"))


def test_the_budget_counts_a_large_dictionary(reviews, save):
    least, path = least_memory(reviews), save("userdict.txt", "螺蛳粉\n" * 100_000)
    with pytest.raises(NewwordError, match="too small"):
        discover(reviews, memory=least, update=path)
    with pytest.raises(NewwordError, match="too small"):
        audit(path, reviews, memory=least)


def test_the_budget_counts_long_word_lists_and_the_graph_of_keywords(reviews, save):
    with pytest.raises(NewwordError, match="too small"):
        discover(reviews, memory=least_memory(reviews), known={f"词{number}" for number in range(20_000)})
    text = save("text.txt", reviews.read_bytes() * 50)
    for ranking in (keywords, partial(discover, importance=True)):
        with pytest.raises(NewwordError, match="too small"):
            ranking(text, memory=least_memory(text))


@pytest.mark.parametrize("size", ["1.5G", "1536M", "1536 mb", "1.5GiB", 1536 << 20])
def test_spellings_of_a_size(size):
    assert parse_size(size) == 1536 << 20


def test_a_gigabyte_of_text_is_planned_within_two_by_running_fewer_jobs():
    budget = plan_budget("2G", 64, Load(10**9))
    assert 1 <= budget.jobs < 64
    assert budget.jobs * budget.task_bytes < parse_size("2G")


def test_buckets_cover_a_corpus_of_many_billions_of_characters():
    units = np.arange(0x4E00, 0x9000)
    counts = 10**10 // np.arange(1, len(units) + 1)
    buckets = _plan_buckets(units, counts, counts < 0, 1 << 30)
    assert len(buckets) >= counts.sum() >> 30
    splits = [bucket.seconds for bucket in buckets if bucket.units[0] == 0x4E00]
    assert len(splits) > 1 and all(first[1] == second[0] for first, second in pairwise(splits))
    assert sum(bucket.counts.sum() for bucket in buckets if bucket.seconds[0] <= 1) == counts.sum()


def test_scratch_files_go_with_the_result(reviews, tmp_path, shrink):
    shrink(1000)
    result = discover(reviews, scorer="ami_lw", workdir=tmp_path)
    assert any(path.stat().st_size > 1000 for path in tmp_path.glob("*/*") if path.is_file())
    result.close()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("limit", "is_limited"), [("1000000000\n", True), ("max\n", False)])
def test_the_default_budget_is_a_share_of_a_containers_memory(save, monkeypatch, limit, is_limited):
    monkeypatch.setattr(memory, "CONTAINER_LIMIT", save("memory.max", limit))
    monkeypatch.setattr(memory, "_share_of_free", memory._share_of_free.__wrapped__)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=1 << 40))
    assert plan_budget(None, 64, Load(1000)).jobs == (1 if is_limited else 64)
