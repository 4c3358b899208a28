"""The slow reference is jieba's own TextRank."""

import re
import warnings
from collections import namedtuple
from types import SimpleNamespace

import numpy as np
import pytest

from jieba_newword import discover, keywords
from jieba_newword.topics.textrank import Graph

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    from jieba.analyse import TextRank
    from jieba.posseg import POSTokenizer

Pair = namedtuple("Pair", "word flag")
NO_FINDS = {"scorer": "frequency", "threshold": 1e9, "keyword_scorer": "jieba_textrank"}


def jieba_ranks(text, tokenizer, finds=()):
    """jieba's ranks on the tokens that the tokenizer cuts, with its dictionary's tags."""
    tags = POSTokenizer(tokenizer).word_tag_tab | dict.fromkeys(finds, "n")
    ranker = TextRank()
    ranker.tokenizer = SimpleNamespace(cut=lambda text: [Pair(word, tags.get(word)) for word in tokenizer.cut(text)])
    return dict(ranker.textrank(text, topK=None, withWeight=True))


@pytest.mark.parametrize(
    "text",
    [
        "经济发展，经济经济。银行的贷款推动经济\n企业，，，，银行；；；；；学校",
        "学生和老师在学校，老师喜欢学生。\n\n学校招聘老师",
    ],
    ids=["loops and a lone word", "across line ends"],
)
def test_ranks_equal_jiebas(text, stock_jieba):
    ranks = {row.word: row.score for row in keywords(text, **NO_FINDS)}
    assert ranks == pytest.approx(jieba_ranks(text, stock_jieba()))


def test_top_20_is_jiebas_with_the_finds_loaded(reviews, stock_jieba):
    found = discover(reviews, keep_repeats=True)
    expected = jieba_ranks(reviews.read_text(encoding="utf-8"), stock_jieba(found.entries.lines()), found.words)
    ours = keywords(reviews, keep_repeats=True, keyword_scorer="jieba_textrank")
    assert len(set(ours.words) & set(list(expected)[:20])) >= 19


def test_top_20_of_a_real_text_is_jiebas(data, stock_jieba):
    text = (data / "corpora" / "deep-learning.txt").read_text(encoding="utf-8")[:100_000]
    text = re.sub(r"[^\u4e00-\u9fd5，。\n]+", "", text)  # cleaning would mend the rest, and jieba does not
    expected = dict(list(jieba_ranks(text, stock_jieba()).items())[:20])
    ranks = {row.word: row.score for row in keywords(text, keep_repeats=True, **NO_FINDS)}
    assert ranks == pytest.approx(expected, abs=0.01)


def test_each_documents_ranks_equal_jiebas(stock_jieba):
    texts = ["经济发展，经济经济。银行的贷款推动经济", "银行", "学生和老师在学校，老师喜欢学生"]
    result = keywords(texts, per_document=True, top=100, **NO_FINDS)
    for number in (1, 3):
        ranks = {row.word: row.score for row in result if row.document == number}
        assert ranks == pytest.approx(jieba_ranks(texts[number - 1], stock_jieba()))
    assert 2 not in result.columns["document"]


@pytest.mark.parametrize("scorer", ["keyword", "jieba_textrank"])
def test_shards_and_jobs_change_nothing(reviews, monkeypatch, scorer):
    options = NO_FINDS | {"keyword_scorer": scorer}
    lines = [f"{line}。。。。" for line in reviews.read_text(encoding="utf-8").splitlines()]  # no edge joins two lines
    whole = list(keywords(lines, jobs=1, **options))
    monkeypatch.setattr("jieba_newword.corpus.sharding.SHARD_CHARACTERS", 1000)
    sharded = keywords(lines, jobs=2, **options)
    assert len(sharded.run.lines.shards) > 4
    assert list(sharded) == whole


def test_graphs_merge_alike_in_any_ranges(monkeypatch):
    nodes = np.random.default_rng(0).integers(40, size=(7, 2, 300))
    whole = Graph.of_neighbours(map(tuple, nodes))
    monkeypatch.setattr("jieba_newword.topics.sparse.RANGE_KEYS", 16)
    merged = Graph.merged(Graph.of_neighbours([tuple(two)]) for two in nodes)
    assert (merged.pairs.tolist(), merged.weights.tolist()) == (whole.pairs.tolist(), whole.weights.tolist())
