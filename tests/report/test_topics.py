"""Reports of keywords and hot words."""

import re

import pytest
from support import planted

from jieba_newword import hot, keywords


def test_keywords(reviewer, reviews):
    result = keywords(reviews)
    reviewer.open(result).select_option("#new", "1")
    assert reviewer.words() == [row.word for row in result if row.new] != []


@pytest.mark.parametrize("every", [None, "7d"])
def test_hot_words_show_their_counts_over_time(reviewer, posts, every):
    page = reviewer.open(hot(posts, column="text", time_column="day", every=every, trend_threshold=1))
    reviewer.search("螺蛳粉")
    assert reviewer.words() == ["螺蛳粉"] * (2 if every else 1)
    assert page.locator(".chart p > *").all_text_contents() == ["2024-01-01", "peak 2024-01-20: 160", "2024-01-21"]
    assert page.get_attribute(".chart rect", "x") == ("7" if every else "14")
    reviewer.press("a")
    assert reviewer.words("accepted") == reviewer.words()
    assert reviewer.download("dictionary").read_text("utf-8").count("螺蛳粉") == 1


def test_a_rising_word_rises_against_a_longer_history(reviewer):
    history = [f"{line}{n}" for n in range(100) for line in planted("天气", "电脑", *["螺蛳粉"] * (n < 5))]
    now = [f"{line}今{n}" for n in range(3) for line in planted("天气", "螺蛳粉")]
    result = hot(now, history=history, trend_threshold=1, keep_repeats=True)
    (row,) = (row for row in result if row.word == "螺蛳粉")
    assert row.count < row.baseline_count
    page = reviewer.open(result)
    reviewer.search("螺蛳粉")
    before, after = (
        float(re.search(r"v-([\d.]+)", bar.get_attribute("d"))[1]) for bar in page.locator(".chart path").all()
    )
    assert after > 5 * before
