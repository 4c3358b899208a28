"""The report in a real browser."""

from dataclasses import replace

import numpy as np
import pytest
from support import listing, planted

from jieba_newword import Cleaner, discover
from jieba_newword.plugin.registry import Registry


def test_a_review_changes_jieba_and_the_next_run(reviewer, found, reviews, stock_jieba):
    page = reviewer.open(found)
    reviewer.search("螺蛳粉")
    assert reviewer.words() == [word for word in found.words if "螺蛳粉" in word]
    page.get_by_role("gridcell", name="螺蛳粉", exact=True).click()
    reviewer.press("a", "Escape", "Home")
    if reviewer.text("h2") == "螺蛳粉":
        reviewer.press("j")
    rejected = reviewer.text("h2")
    reviewer.press("r")

    page.reload()
    assert (
        reviewer.text("#tally") == f"1 accepted · 1 rejected · {np.count_nonzero(~found.columns['variant']) - 2} to go"
    )
    labels, dictionary = reviewer.download("labels"), reviewer.download("dictionary")
    assert labels.read_text("utf-8") == f"\ufeffword\tlabel\n螺蛳粉\t1\n{rejected}\t0\n"
    assert dictionary.read_text("utf-8") == f"螺蛳粉 {found.entries.frequencies['螺蛳粉']} n\n"
    assert "螺蛳粉" not in stock_jieba().lcut("我爱吃螺蛳粉")
    assert "螺蛳粉" in stock_jieba(dictionary).lcut("我爱吃螺蛳粉")
    assert rejected not in discover(reviews, labels=labels).words
    assert discover(reviews, labels=labels, threshold=2).words == ["螺蛳粉"]


def test_the_evidence(reviewer):
    page = reviewer.open(listing(["螺蛳粉"], ["𠮷田爱吃螺蛳粉。别的不吃", "他也吃螺蛳粉了", "螺蛳粉很香！"]))
    assert set(page.locator(".sentence").all_text_contents()) == {"𠮷田爱吃螺蛳粉。", "他也吃螺蛳粉了", "螺蛳粉很香！"}
    assert page.locator("mark").all_text_contents() == ["螺蛳粉"] * 3
    assert page.locator(".token.piece").all_text_contents() == ["螺蛳", "粉"]
    assert page.locator(".token.whole").all_text_contents() == ["螺蛳粉"]
    assert page.locator(".neighbour").all_text_contents() == ["吃67%", "boundary33%", "boundary33%", "了33%", "很33%"]
    assert "Like a choice of 1.9 neighbours" in reviewer.text(".statistics")


def test_the_plot_is_linked_to_the_table(reviewer, found):
    page = reviewer.open(found)
    reviewer.press("End")
    last, pin = reviewer.text("h2"), page.locator("#current").bounding_box()
    x, y = pin["x"] + pin["width"] / 2, pin["y"] + pin["height"] / 2
    reviewer.press("Home")
    page.mouse.click(x, y)
    assert page.locator("#current").bounding_box() == pytest.approx(pin, abs=2)
    page.mouse.move(x - 5, y - 5)
    page.mouse.down()
    page.mouse.move(x + 5, y + 5)
    page.mouse.up()
    assert last in reviewer.words()
    boxed = int(page.get_attribute("#table", "aria-rowcount"))
    page.click("#unbox")
    assert int(page.get_attribute("#table", "aria-rowcount")) > boxed


def test_corpus_text_stays_text(reviewer, save):
    words = ["</script>", "<b>粗</b>", "=1+1", "+加", "-减", "@楚南栀", '"引号"', "$data{0}", "__proto__", "a,b c"]
    lines = [f"<script>{word}<i>&amp;</SCRIPT><!--" for word in words]
    cleaners = [cleaner.name for cleaner in Registry().all(Cleaner)]
    result = listing(["螺蛳粉"], save("<i>.txt", "\n".join(["螺蛳粉", *lines])), no_cleaner=cleaners)
    columns = {name: column.repeat(len(words)) for name, column in result.columns.items()}
    page = reviewer.open(replace(result, columns=columns | {"word": np.array(words, object)}))
    assert reviewer.words() == words
    assert reviewer.text("#subtitle") == "<i>.txt"
    for line in lines:
        assert line.removesuffix("--") in "".join(page.locator(".sentence").all_text_contents())
        reviewer.press("a")
    labels = reviewer.download("labels")
    assert not any(line[0] in "=+-@" for line in labels.read_text("utf-8").splitlines())
    assert reviewer.verdicts() == dict.fromkeys(words, True)
    page.evaluate("localStorage.clear()")
    page.reload()
    reviewer.import_labels(labels)
    assert reviewer.words("accepted") == words


def test_the_dictionary_names_what_it_leaves_out(reviewer):
    words = ["螺蛳粉", "vivo", "电脑"]
    reviewer.open(listing(words, planted(*words))).click("#accept-rest")
    assert reviewer.download("dictionary").read_text("utf-8") == "螺蛳粉 8 n\n"
    assert "(Latin, which jieba keeps whole anyway): vivo" in reviewer.text("#notice")
    assert "(already known): 电脑" in reviewer.text("#notice")


@pytest.mark.parametrize("locale", ["zh-TW"])
def test_the_language_follows_the_browser(reviewer, few):
    page = reviewer.open(few)
    assert reviewer.text("h1") == "新词"
    assert page.evaluate("Object.values(PHRASES).every((pair) => pair.length === 2)")
    page.click("#language")
    page.reload()
    assert reviewer.text("h1") == "New words"


def test_a_long_list_makes_few_elements(reviewer, few):
    words = np.array([f"词{number}" for number in range(20_000)], object)
    columns = {name: column.repeat(len(words) // len(few)) for name, column in few.columns.items()}
    page = reviewer.open(replace(few, columns=columns | {"word": words}))
    reviewer.press("End", "a")
    assert reviewer.words("accepted") == ["词19999"]
    assert page.locator("*").count() < 1500


def test_no_words(reviewer):
    reviewer.open(discover("没有新词"))
    reviewer.press("a", "j", "u")
    assert reviewer.text("#empty") == "The run listed no words."
