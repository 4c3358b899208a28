"""The page on small screens, and its colours."""

import re

import pytest
from playwright.sync_api import expect

from jieba_newword import hot

small = pytest.mark.parametrize("screen", ["phone", "small phone", "landscape"], indirect=True)


def assert_all_in_sight(page, selector):
    shown = page.locator(selector).filter(visible=True).all()
    assert shown
    for target in shown:
        expect(target).to_be_in_viewport(ratio=0.95)


@small
def test_every_control_and_some_rows_are_in_sight(reviewer, found, screen):
    page = reviewer.open(found)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    for selector in ("h2", "#row-2", "header button", "footer button"):
        assert_all_in_sight(page, selector)
    page.tap("#filters")
    for selector in ("#row-0", "nav :is(button, select, input, output)", "#bulk button"):
        assert_all_in_sight(page, selector)


@small
def test_a_hot_report_shows_its_dates_and_rise(reviewer, posts):
    page = reviewer.open(hot(posts, column="text", time_column="day", trend_threshold=1))
    assert reviewer.text("#subtitle") == "2024-01-15 to 2024-01-21 against 2024-01-01 to 2024-01-14"
    assert page.eval_on_selector("#subtitle", "subtitle => subtitle.scrollWidth <= subtitle.clientWidth")
    for selector in ("#subtitle", "#row-0 .ratio", "#row-0 .series"):
        assert_all_in_sight(page, selector)


@pytest.mark.parametrize("screen", ["phone", "desk"], indirect=True)
def test_the_next_word_starts_at_the_top_of_the_evidence(reviewer, found):
    page = reviewer.open(found)
    page.set_viewport_size(page.viewport_size | {"height": 540})
    page.locator(".statistics .labelled").last.scroll_into_view_if_needed()
    expect(page.locator("h2")).not_to_be_in_viewport(ratio=0.95)
    reviewer.press("a")
    assert_all_in_sight(page, "h2")


def luminance(colour):
    red, green, blue = (((int(part) / 255 + 0.055) / 1.055) ** 2.4 for part in re.findall(r"\d+", colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_rows_buttons_can_be_seen(reviewer, few, scheme):
    page = reviewer.open(few)
    page.emulate_media(color_scheme=scheme)
    ink = page.eval_on_selector("#row-1 .accept", "button => getComputedStyle(button).color")
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    darker, lighter = sorted(map(luminance, (ink, paper)))
    assert (lighter + 0.05) / (darker + 0.05) > 4.5
