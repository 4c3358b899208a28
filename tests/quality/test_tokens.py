import math

import pytest
from support import planted

from jieba_newword import Scorer, discover
from jieba_newword.plugin.registry import Registry

NOT_FOR_DISCOVERY = ("trend", "keyword", "jieba_textrank")


def by_word(result):
    return {row.word: row for row in result}


def test_each_kind_is_found_and_named(find):
    rows = by_word(find(planted("oppo", "4399", "井柏然", "穿越火线", "T台"), generator="tokens", top=60))
    kinds = {word: rows[word].kind for word in ("oppo", "4399", "井柏然", "穿越火线")}
    assert kinds == {"oppo": "latin", "4399": "latin", "井柏然": "unigram", "穿越火线": "bigram"}


def test_no_token_is_longer_than_max_len(find):
    assert "井柏然" not in find(planted("井柏然"), generator="tokens", max_len=2, top=60).words


def test_decimals_and_identifiers_are_no_latin_words(find):
    words = find(planted("0.5", "num_steps", "nn.Sequential", "GPT-4"), generator="tokens", top=60).words
    assert [word for word in words if word.isascii()] == ["GPT-4"]


def test_a_bigram_is_measured_in_tokens(stock_jieba):
    lines = ["我们喜欢穿越火线这款游戏", "大家讨论穿越火线比赛", "他们喜欢穿越火线比赛", "穿越沙漠非常困难"]
    tokens = [token for line in lines for token in stock_jieba().lcut(line)]
    limits = {"tokens.bigram_aggregation": 0}
    row = by_word(discover(lines, generator="tokens", scorer="pmi", threshold=0, option=limits))["穿越火线"]
    aggregation = 3 * len(tokens) / (tokens.count("穿越") * tokens.count("火线"))
    entropy = -(2 / 3 * math.log(2 / 3) + 1 / 3 * math.log(1 / 3))
    assert (row.count, row.aggregation, row.cohesion) == pytest.approx((3, aggregation, math.log(aggregation)))
    assert (row.left_entropy, row.right_entropy) == pytest.approx((entropy, entropy))


@pytest.mark.parametrize(
    ("limit", "gone"), [("latin_count", "oppo"), ("unigram_entropy", "井柏然"), ("bigram_aggregation", "穿越火线")]
)
def test_each_kind_has_its_own_thresholds(find, limit, gone):
    words = {"oppo", "井柏然", "穿越火线"}
    found = find(planted(*sorted(words)), generator="tokens", top=100, option={f"tokens.{limit}": 100_000}).words
    assert words & set(found) == words - {gone}


def test_numbers_that_count_something_are_dropped(find):
    lines = [line.replace("@", f"365{unit}") for line, unit in zip(planted("@"), "天个元次人克米页", strict=True)]
    assert "365" in find(lines, generator="tokens", top=100, no_filter="counted").words
    assert "365" not in find(lines, generator="tokens", top=100).words


def test_rounds_grow_longer_terms(find, stock_jieba):
    term = "城市轨道交通信号系统"
    assert len(stock_jieba().lcut(term)) > 2
    assert term not in find(planted(term), generator="tokens", max_len=12, top=40).words
    assert [word for word in find(planted(term), generator="tokens", rounds=3, top=40).words if "轨道" in word] == [
        term
    ]


@pytest.mark.parametrize(
    "scorer", [found.name for found in Registry().all(Scorer) if found.name not in NOT_FOR_DISCOVERY]
)
def test_every_scorer_ranks_tokens(find, scorer):
    result = find(planted("穿越火线", "oppo"), generator="tokens", scorer=scorer, background="今天天气很好", top=1000)
    assert {"穿越火线", "oppo"} <= set(result.words)
    assert (result.columns["score"][:-1] >= result.columns["score"][1:]).all()
