"""Reports of keywords and hot words."""

import re
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest
from support import CONTEXTS, planted

from jieba_newword import hot, keywords


def test_keywords_name_their_scorer(reviewer, reviews):
    reviewer.open(keywords(reviews, keyword_scorer="frequency"))
    assert "By the scorer frequency" in reviewer.page.content()


def test_keywords(reviewer, reviews):
    result = keywords(reviews, top=100)
    reviewer.open(result).select_option("#new", "1")
    assert reviewer.words()[:10] == [row.word for row in result if row.new][:10]
    reviewer.page.select_option("#new", "0")
    assert reviewer.words()[:10] == [row.word for row in result if not row.new][:10]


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


@pytest.fixture(scope="module")
def two_stories():
    """In the last week 火山 and 岩浆 rise in the same texts, and 彩票, which ranks between them, in others."""
    days = [date(2024, 1, 1) + timedelta(day) for day in range(21)]
    texts = {day: [f"{line}{day}" for line in planted("天气", "电脑", "工作")] for day in days}
    for number in range(24):
        texts[days[-1]] += [
            f"{CONTEXTS[number % 8].format('火山')}{CONTEXTS[number % 7].format('岩浆') * (number < 16)}{number}",
            f"{CONTEXTS[number % 8].format('彩票') * (number < 20)}{number}",
        ]
    posts = [{"day": day, "text": text} for day in days for text in texts[day]]
    return hot(posts, column="text", time_column="day", trend_threshold=1, keep_repeats=True)


def test_the_words_of_an_event_stand_together(reviewer, two_stories):
    assert two_stories["岩浆"].event == "火山" != two_stories["彩票"].event
    assert two_stories.words.index("彩票") < two_stories.words.index("岩浆")
    page = reviewer.open(two_stories)
    words = reviewer.words()
    assert words.index("岩浆") == words.index("火山") + 1
    assert "岩浆" in reviewer.words("follower")
    reviewer.search("岩浆")
    assert page.locator(".event .token").all_text_contents() == ["火山", "岩浆"]
    assert reviewer.text(".sentence small") == two_stories["岩浆"].example_date


def test_a_third_click_on_a_heading_brings_the_events_back(reviewer, two_stories):
    page = reviewer.open(two_stories)
    grouped = reviewer.words()
    for _ in range(3):
        page.click("#headings .score button")
    assert reviewer.words() == grouped


def test_a_hot_word_that_discovery_did_not_confirm_can_be_accepted(reviewer, posts, stock_jieba):
    result = hot(posts, column="text", time_column="day", trend_threshold=1)
    unconfirmed = replace(result, columns=result.columns | {"found": np.zeros(len(result), bool)})
    assert unconfirmed.entries.lines() == []
    reviewer.open(unconfirmed)
    reviewer.search("螺蛳粉")
    reviewer.press("a")
    assert stock_jieba(reviewer.download("dictionary")).lcut("螺蛳粉", HMM=False) == ["螺蛳粉"]


def test_keywords_for_each_document(reviewer):
    documents = [{"key": f"post-{number}", "text": text} for number, text in enumerate(planted("螺蛳粉"))]
    result = keywords(documents, column="text", id_column="key", per_document=True, top=2)
    page = reviewer.open(result)
    reviewer.search("螺蛳粉")
    keys = [row.id for row in result if row.word == "螺蛳粉"]
    assert len(keys) > 1
    assert page.locator("#rows .document").all_text_contents() == keys
    reviewer.press("a")
    assert reviewer.words("accepted") == ["螺蛳粉"] * len(keys)
    assert reviewer.verdicts() == {"螺蛳粉": True}
