"""Against the segmenter, and against a background."""

import pytest
from support import listing, planted

from jieba_newword import discover


def test_the_share_that_jieba_cuts_whole_is_the_real_one(reviews, stock_jieba):
    result, tokenizer = discover(reviews, top=40), stock_jieba()
    tokens = [token for line in reviews.read_text(encoding="utf-8").splitlines() for token in tokenizer.lcut(line)]
    shares = [tokens.count(row.word) / row.count for row in result]
    assert result.columns["jieba_whole"].tolist() == pytest.approx(shares)
    assert {0, 1} < set(shares)


def test_a_filter_keeps_only_what_jieba_gets_wrong(reviews):
    everything = discover(reviews)
    wrong = [row.word for row in everything if row.jieba_whole <= 0.5]
    assert discover(reviews, filter="already_whole").words == wrong != everything.words


def test_phrase_probability_has_its_smoothed_value():
    background = ["公司发展很快", "公司发展顺利", "这家公司很大", "发展经济"]  # 22 characters
    result = listing(["公司发展", "经济公司"], "公司发展，经济公司", background=background)
    found = dict(zip(result.words, result.columns["phrase_probability"], strict=True))
    assert found["公司发展"] == pytest.approx((2 + 1) / (3.5 * 3.5 / 22 + 1))
    assert found["经济公司"] == pytest.approx((0 + 1) / (1.5 * 3.5 / 22 + 1))


def test_the_backgrounds_cleaning_is_counted_apart():
    result = listing(["公司发展"], "公司发展", background="公司&amp;发展")
    assert result.run.tally == {"escapes decoded in the background": 1}


def test_the_background_sinks_ordinary_phrases(find):
    lines = planted("非常重要", "碳排放配额")
    words = find(lines, scorer="phrase_probability", background=planted("非常重要"), top=1000).words
    assert words.index("碳排放配额") < 30 < words.index("非常重要")
