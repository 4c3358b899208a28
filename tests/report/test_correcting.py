"""Correcting a word, typing one, and changing a tag."""

import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect
from support import listing, planted

from jieba_newword import discover
from jieba_newword.reading.labels import Label, read_labels

LINES = ["𠮷家的饺子皮薄馅大，很好吃。", "包子皮薄馅大又多汁", "皮薄馅大才算好馄饨！"]


@pytest.fixture(scope="module")
def fragment():
    return listing(["皮薄馅"], LINES)


def character(sentence, text):
    return f"#passages p:has-text('{sentence}') span:text-is('{text}')"


def test_a_corrected_word_is_whole_in_jieba_and_in_the_next_run(reviewer, fragment, stock_jieba):
    page = reviewer.open(fragment)
    reviewer.press("ArrowRight", "Enter")
    page.reload()
    assert (reviewer.words("rejected"), reviewer.words("accepted")) == (["皮薄馅"], ["皮薄馅大"])
    labels, dictionary = reviewer.download("labels"), reviewer.download("dictionary")
    assert reviewer.verdicts() == {"皮薄馅": False, "皮薄馅大": True}
    assert dictionary.read_text("utf-8") == "皮薄馅大 300 n\n"
    again = discover(LINES, labels=labels)
    assert "皮薄馅" not in again.words
    for line in LINES:
        assert "皮薄馅大" not in stock_jieba().lcut(line)
        assert "皮薄馅大" in stock_jieba(dictionary).lcut(line)
        assert "皮薄馅大" in stock_jieba(again.entries.lines()).lcut(line)
    reviewer.press("u")
    assert reviewer.words() == reviewer.words("undecided") == ["皮薄馅"]


def test_keys_move_either_end_within_the_clause(reviewer):
    page = reviewer.open(listing(["皮薄馅"], LINES[:1]))
    reviewer.press("e", *["ArrowRight"] * 3, *["Shift+ArrowLeft"] * 7)
    assert page.input_value("#typed") == "𠮷家的饺子皮薄馅大"
    reviewer.press(*["Shift+ArrowRight"] * 6, *["ArrowLeft"] * 5)
    assert page.input_value("#typed") == "薄"
    reviewer.press("a", "r", "Escape")
    assert reviewer.words() == reviewer.words("undecided") == ["皮薄馅"]


def test_the_pointer_drags_an_end(reviewer, fragment):
    page = reviewer.open(fragment)
    page.click(".sentence:has-text('饺子')")
    page.mouse.move(*reviewer.centre(character("饺子", "皮")))
    page.mouse.down()
    page.mouse.move(*reviewer.centre(character("饺子", "饺")), steps=4)
    page.mouse.up()
    page.mouse.move(*reviewer.centre(character("饺子", "家")))
    page.click("#confirm")
    assert reviewer.words("accepted") == ["饺子皮薄馅"]


@pytest.mark.parametrize("screen", ["phone", "landscape"], indirect=True)
def test_a_finger_moves_an_end(reviewer, fragment):
    page = reviewer.open(fragment)
    page.tap("#correct")
    page.tap(character("包子", "大"))
    assert page.input_value("#typed") == "皮薄馅大"
    for kind, text in (("touchStart", "皮"), ("touchMove", "子"), ("touchMove", "包")):
        x, y = reviewer.centre(character("包子", text))
        reviewer.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
    page.wait_for_timeout(300)  # a finger that lifts in motion flings, and the next tap would only stop that
    reviewer.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    expect(page.locator("#typed")).to_have_value("包子皮薄馅大")
    expect(page.locator("#confirm")).to_be_in_viewport(ratio=1)
    page.tap("#confirm")
    expect(page.locator("#rows .accepted .text")).to_have_text("包子皮薄馅大")


def test_a_correction_to_a_listed_word_keeps_its_row_and_entry(reviewer):
    reviewer.open(listing(["皮薄馅", "皮薄馅大"], LINES))
    reviewer.search("皮薄馅")
    reviewer.press("ArrowRight", "Enter")
    assert sorted(reviewer.words()) == ["皮薄馅", "皮薄馅大"]
    assert reviewer.download("dictionary").read_text("utf-8") == "皮薄馅大 3 n\n"


def test_a_word_is_typed_with_an_input_method(reviewer, few):
    page = reviewer.open(few)
    reviewer.press("j", "n")
    reviewer.compose("huihua")
    reviewer.press_through_input_method("Enter")
    expect(page.locator("#editor")).to_be_visible()
    page.keyboard.insert_text(" ＡＩ 绘画")
    reviewer.press("Enter")
    assert reviewer.words() == [*few.words[:2], "AI绘画", *few.words[2:]]
    assert (reviewer.text("h2"), reviewer.words("accepted")) == ("AI绘画", ["AI绘画"])


def test_a_search_that_finds_nothing_offers_to_add(reviewer, few):
    page = reviewer.open(few)
    reviewer.search("热门话题榜")
    page.get_by_role("button", name="Add 热门话题榜").click()
    reviewer.press("Enter")
    assert reviewer.words("accepted") == ["热门话题榜"]


def test_any_typed_word_is_whole_and_no_known_word_is_weakened(reviewer, save, stock_jieba):
    stock = stock_jieba()
    known = sorted((word for word, frequency in stock.FREQ.items() if frequency), key=stock.FREQ.get, reverse=True)
    known = [word for word in known if all("一" <= character <= "龥" for character in word)]
    choices = random.Random(0)
    recipes = product((10, 100, 3000, 300_000), (1, 2, 3), range(150))
    typed = {"".join(choices.choices(known[:commonest], k=parts)) for commonest, parts, _ in recipes}
    typed = {word for word in typed if len(word) > 1} | {"螺蛳", "螺蛳粉了", "B站", "歼-20", "5G的"}
    listed = ["螺蛳粉", "显眼包了"]
    reviewer.open(listing(listed, planted(*listed))).click("#accept-rest")
    reviewer.import_labels(save("typed.tsv", "".join(f"{word}\t1\n" for word in sorted({*typed, "显眼包"}))))
    extended = stock_jieba(reviewer.download("dictionary"))
    for word in [*typed, *listed]:
        assert extended.lcut(word, HMM=False) == [word]
        assert extended.FREQ[word] >= stock.FREQ.get(word, 0)


def test_a_typed_word_that_can_have_no_entry_says_why(reviewer, few):
    page = reviewer.open(few)
    reviewer.press("n")
    reasons = {
        "中国": "already known",
        "马克·吐温": "never joins",
        "vivo": "Latin",
        "囧": "single",
        "长" * 33: "at most 32",
    }
    for word, reason in reasons.items():
        page.fill("#typed", word)
        assert reason in reviewer.text("#outcome")
    expect(page.locator("#confirm")).to_be_disabled()


def test_a_changed_tag_is_filtered_by_and_travels(reviewer, few, four_words):
    page = reviewer.open(few)
    reviewer.search("楚南栀")
    page.select_option("#retag", "nt")
    reviewer.press("a", "Escape")
    page.select_option("#tag", "nt")
    assert reviewer.words() == ["楚南栀"]
    assert reviewer.download("dictionary").read_text("utf-8") == "楚南栀 8 nt\n"
    again = discover(planted(*four_words), labels=reviewer.download("labels"))
    assert "楚南栀 8 nt" in again.entries.lines()


def test_stepping_through_tags_retags_one_word(reviewer, few):
    page = reviewer.open(few)
    for tag in ("v", "v", "a"):
        page.select_option("#retag", tag)
        reviewer.press("j")
    page.select_option("#tag", "v")
    reviewer.press("Home", "t", "ArrowUp", "ArrowUp", "Enter")
    assert page.locator("#rows .tag").all_text_contents() == ["nt", "v"]


def test_a_near_miss_can_be_accepted(reviewer, found, reviews, stock_jieba):
    threshold = found[len(found) // 2].score
    found = discover(reviews, threshold=threshold)
    page = reviewer.open(found)
    page.get_by_role("button", name="Near misses").click()
    word = reviewer.text("h2")
    assert word == found.near_misses["word"][0]
    assert page.locator(".sentence mark").first.text_content() == word
    reviewer.press("a")
    assert stock_jieba(reviewer.download("dictionary")).lcut(word, HMM=False) == [word]
    assert word in discover(reviews, threshold=threshold, labels=reviewer.download("labels")).words


def test_a_correction_does_not_make_the_runs_tag_a_label(reviewer, fragment):
    reviewer.open(replace(fragment, columns=fragment.columns | {"tag": np.array(["nr"], object)}))
    reviewer.press("ArrowRight", "Enter")
    assert read_labels(reviewer.download("labels"))["皮薄馅大"] == Label(True)
    assert reviewer.download("dictionary").read_text("utf-8") == "皮薄馅大 300 nr\n"


def test_a_chosen_tag_is_a_label_even_if_it_is_the_default(reviewer, fragment):
    page = reviewer.open(fragment)
    page.select_option("#retag", "a")
    reviewer.press("ArrowRight", "Enter", "n")
    page.fill("#typed", "老福山")
    page.select_option("#typed-tag", "n")
    page.click("#confirm")
    labels = read_labels(reviewer.download("labels"))
    assert (labels["皮薄馅大"], labels["老福山"]) == (Label(True, "a"), Label(True, "n"))


def test_an_undone_correction_leaves_no_tag_behind(reviewer, fragment):
    reviewer.open(replace(fragment, columns=fragment.columns | {"tag": np.array(["nr"], object)}))
    reviewer.press("ArrowRight", "Enter", "u")
    reviewer.add("皮薄馅大")
    assert reviewer.download("dictionary").read_text("utf-8") == "皮薄馅大 300 n\n"
