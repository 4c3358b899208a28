"""Search, the filters and the slider."""

from dataclasses import replace

import numpy as np
import pytest
from support import listing, planted

from jieba_newword import discover


@pytest.fixture(scope="module")
def mixed():
    """Two finds, in different scripts, and a variant."""
    words = ["电子榨菜", "顯眼包", "電腦"]
    return listing(words, planted(*words))


def test_sorting_and_filtering(reviewer, found):
    page, rows = reviewer.open(found), [row for row in found if not row.variant]
    page.get_by_role("button", name="Count").click()
    assert reviewer.words()[:5] == [row.word for row in sorted(rows, key=lambda row: -row.count)][:5]
    page.get_by_role("button", name="Score").click()
    page.select_option("#unit", "word")
    assert reviewer.words()[:5] == [row.word for row in rows if row.unit == "word"][:5]


def test_kinds_filter(reviewer, reviews):
    result = discover(reviews, generator="tokens", scorer="frequency", threshold=0)
    reviewer.open(result).select_option("#kind", "bigram")
    assert reviewer.words()[:5] == [row.word for row in result if row.kind == "bigram" and not row.variant][:5] != []


def test_variants_are_apart_and_name_the_known_word(reviewer, mixed):
    page = reviewer.open(mixed)
    assert (sorted(reviewer.words()), reviewer.text("#tally")) == (
        ["电子榨菜", "顯眼包"],
        "0 accepted · 0 rejected · 2 to go",
    )
    assert reviewer.text("#remaining").endswith("2 of 2")
    page.get_by_role("button", name="Variants").click()
    assert reviewer.words() == ["電腦"]
    assert "Variant of the known word 电脑" in reviewer.text("#facts")


def test_search_looks_in_every_tab_and_both_scripts(reviewer, mixed):
    reviewer.open(mixed)
    for text, words in {"电脑": {"電腦"}, "電子": {"电子榨菜"}, "显眼": {"顯眼包"}, "電": {"電腦", "电子榨菜"}}.items():
        reviewer.search(text)
        assert set(reviewer.words()) == words


def test_the_slider_picks_either_tail(reviewer, many):
    words = many.words
    page = reviewer.open(replace(many, columns=many.columns | {"score": np.geomspace(1, 0.001, len(words))}))
    page.locator("#threshold").fill(str(len(words) - 3))
    assert reviewer.words() == words[:3]
    assert reviewer.text("#remaining").endswith(f": 3 of {len(words)}")
    assert reviewer.text("#tally").endswith("3 to go")
    page.select_option("#side", "below")
    page.locator("#threshold").fill("1")
    assert reviewer.words() == words[-2:]
    page.click("#reject-rest")
    assert reviewer.text("#tally") == "0 accepted · 2 rejected · 0 to go"


def test_pinyin_filters_nothing_until_it_is_chosen(reviewer, few):
    page = reviewer.open(few)
    reviewer.press("/")
    reviewer.compose("luo'si")
    assert (page.input_value("#search"), reviewer.words()) == ("luo'si", few.words)
    reviewer.press_through_input_method("Enter")
    assert page.evaluate("document.activeElement.id") == "search"
    page.keyboard.insert_text("螺蛳")
    assert reviewer.words() == ["螺蛳粉"]


def test_keys_work_under_an_input_method(reviewer, few):
    page = reviewer.open(few)
    reviewer.press_through_input_method("KeyA")
    assert reviewer.words("accepted") == few.words[:1]
    reviewer.press_through_input_method("Slash")
    page.keyboard.insert_text("、")  # what that key types
    page.keyboard.insert_text("螺蛳")
    assert reviewer.words() == ["螺蛳粉"]


@pytest.mark.parametrize("leaving", [["Escape"], ["/", "Escape"], ["/", "Backspace"]])
def test_leaving_a_search_returns_to_the_same_place(reviewer, many, leaving):
    reviewer.open(many)
    reviewer.press("PageDown", "PageDown", "PageDown", "k", "k")
    word, place = reviewer.text("h2"), reviewer.centre("#rows [aria-selected=true]")
    reviewer.search(many.words[1])
    reviewer.press("a", *leaving)
    assert (reviewer.text("h2"), reviewer.centre("#rows [aria-selected=true]")) == (word, place)


def test_a_search_sets_the_filters_aside(reviewer, many):
    words = many.words
    page = reviewer.open(replace(many, columns=many.columns | {"score": np.geomspace(1, 0.001, len(words))}))
    page.select_option("#retag", "v")
    page.locator("#threshold").fill(str(len(words) - 3))
    page.select_option("#tag", "v")
    reviewer.search(words[-1])
    assert reviewer.words() == words[-1:]
    page.select_option("#status", "accepted")
    assert "Add" not in reviewer.text("#evidence")
    reviewer.press("Escape")
    assert page.input_value("#status") == "accepted"
    page.select_option("#status", "")
    assert (reviewer.words(), page.input_value("#tag")) == (words[:1], "v")
    page.select_option("#tag", "")
    assert reviewer.words() == words[:3]
