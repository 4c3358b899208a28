"""One press decides one word, and it is the word that the reviewer meant."""

import time

import pytest
from playwright.sync_api import expect

on_a_phone = pytest.mark.parametrize("screen", ["phone"], indirect=True)


def test_undo_and_clear(reviewer, few):
    page, (first, second, third, _) = reviewer.open(few), few.words
    reviewer.press("a", "r", "a", "u")
    assert (reviewer.words("accepted"), reviewer.words("rejected"), reviewer.text("h2")) == ([first], [second], third)
    reviewer.press("ArrowUp", "c")
    assert reviewer.words("rejected") == []
    page.click("#accept-rest")
    assert reviewer.words("accepted") == few.words
    reviewer.press("Control+z", "u")
    assert (reviewer.words("accepted"), reviewer.words("rejected")) == ([first], [second])


def test_typing_a_search_decides_nothing(reviewer, few):
    reviewer.open(few)
    reviewer.press("/", "a", "r", "Enter", "a")
    assert reviewer.text("#empty") == "No word passes these filters."
    assert reviewer.text("#tally").startswith("0 accepted · 0 rejected")


def test_deciding_among_the_undecided_skips_no_word(reviewer, few):
    reviewer.open(few).select_option("#status", "undecided")
    reviewer.press("j", "a", "r")
    assert (reviewer.words(), reviewer.text("h2")) == ([few.words[0], few.words[3]], few.words[3])


def test_a_click_leaves_the_list_where_it_is(reviewer, many):
    page = reviewer.open(many)
    lowest = int(page.locator("#scroller").bounding_box()["height"] // 34) - 1
    tick = reviewer.centre(f"#row-{lowest} .accept")
    page.mouse.click(*reviewer.centre(f"#row-{lowest} .word"))
    page.mouse.click(*tick)
    assert reviewer.words("accepted") == [many.words[lowest]]
    assert reviewer.centre(f"#row-{lowest} .accept") == tick


def test_a_notice_moves_no_row(reviewer, few):
    reviewer.open(few)
    tick = reviewer.centre("#row-1 .accept")
    reviewer.press("a")
    reviewer.download("labels")
    assert reviewer.centre("#row-1 .accept") == tick


@pytest.mark.parametrize("status", ["", "undecided"])
@pytest.mark.parametrize("button", ["#row-0 .accept", "#accept"])
def test_a_double_click_accepts_one_word(reviewer, few, status, button):
    page = reviewer.open(few)
    page.select_option("#status", status)
    page.mouse.dblclick(*reviewer.centre(button))
    assert reviewer.text("#tally") == "1 accepted · 0 rejected · 3 to go"


@on_a_phone
@pytest.mark.parametrize("button", ["#row-0 .accept", "#accept"])
def test_a_double_tap_accepts_one_word(reviewer, few, button):
    page = reviewer.open(few)
    page.tap("#filters")
    page.select_option("#status", "undecided")
    x, y = reviewer.centre(button)
    start = time.time()  # the touches carry their times, so a slow machine still makes a double tap
    for moment in (start, start + 0.15):
        reviewer.devtools(
            "Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}], timestamp=moment
        )
        reviewer.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=moment + 0.05)
    expect(page.locator("#undo")).to_be_enabled()
    assert reviewer.text("#tally") == "1 accepted · 0 rejected · 3 to go"


def test_a_held_key_decides_once_but_keeps_moving(reviewer, few):
    page = reviewer.open(few)
    for key in "aaajj":
        page.keyboard.down(key)
    assert (reviewer.words("accepted"), reviewer.text("h2")) == (few.words[:1], few.words[3])


def test_enter_held_on_a_button_decides_once(reviewer, few):
    page = reviewer.open(few)
    page.focus("#accept")
    for _ in range(3):
        page.keyboard.down("Enter")
    assert reviewer.words("accepted") == few.words[:1]


def test_letters_on_a_menu_belong_to_the_menu(reviewer, few):
    page = reviewer.open(few)
    page.focus("#status")
    reviewer.press("r", "e", "j", "a", "r")
    assert page.input_value("#status") == "rejected"
    assert reviewer.text("#tally") == "0 accepted · 0 rejected · 4 to go"
    reviewer.press("Home", "Enter", "a")
    assert reviewer.words("accepted") == few.words[:1]


def test_past_the_last_row_keys_decide_nothing(reviewer, few):
    page = reviewer.open(few)
    reviewer.press("End", "a", "r", "c", "j", "r")
    assert (reviewer.words("accepted"), reviewer.words("rejected")) == (few.words[3:], [])
    assert reviewer.text("#rows [aria-selected=true]") == "End of the list"
    expect(page.locator("#reject")).to_be_disabled()
    page.get_by_role("button", name="Go to the first of 3 undecided").click()
    assert reviewer.text("h2") == few.words[0]


@pytest.mark.parametrize("screen", ["phone", "landscape"], indirect=True)
def test_a_bulk_step_says_what_it_did_and_can_be_undone_after_a_reload(reviewer, few):
    page = reviewer.open(few)
    page.tap("#accept")
    page.tap("#filters")
    assert reviewer.centre("#undo")[1] - reviewer.centre("#reject-rest")[1] > 150
    page.tap("#reject-rest")
    expect(page.locator("#notice")).to_contain_text("Rejected the undecided words: 3.")
    page.reload()
    page.tap("#undo")
    expect(page.locator("#notice")).to_have_text("Undone: Rejected the undecided words: 3.")
    assert reviewer.text("#tally") == "1 accepted · 0 rejected · 3 to go"


@pytest.mark.parametrize("button", ["#accept", "#reject", "#undo", "#correct"])
def test_space_and_enter_do_not_press_a_clicked_button_again(reviewer, few, button):
    page = reviewer.open(few)
    reviewer.press("a", "a")
    page.click(button)
    reviewer.press("Escape")
    tally = reviewer.text("#tally")
    reviewer.press("j", "Space", "Enter")
    assert reviewer.text("#tally") == tally
    expect(page.locator("#table")).to_be_focused()
