"""The report in a real browser."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest
from playwright.sync_api import expect
from support import listing, planted

from jieba_newword import discover, hot, keywords
from jieba_newword.reading.labels import read_labels

WORDS = ["围炉煮茶", "螺蛳粉", "楚南栀", "显眼包"]


@pytest.fixture(scope="module")
def found(reviews):
    return discover(reviews)


@pytest.fixture(scope="module")
def few():
    return listing(WORDS, planted(*WORDS))


def test_a_review_changes_jieba_and_the_next_run(reviewer, found, reviews, stock_jieba):
    page = reviewer.open(found)
    reviewer.search("螺蛳粉")
    assert reviewer.words() == [word for word in found.words if "螺蛳粉" in word]
    page.get_by_role("gridcell", name="螺蛳粉", exact=True).click()
    reviewer.press("a", "/", "Escape", "Home")
    if reviewer.text("h2") == "螺蛳粉":
        reviewer.press("j")
    rejected = reviewer.text("h2")
    reviewer.press("r")

    page.reload()
    assert reviewer.text("#tally") == f"1 accepted · 1 rejected · {len(found) - 2} to go"
    labels, dictionary = reviewer.download("labels"), reviewer.download("dictionary")
    assert labels.read_text("utf-8") == f"\ufeffword\tlabel\n螺蛳粉\t1\n{rejected}\t0\n"
    assert dictionary.read_text("utf-8") == f"螺蛳粉 {found.entries.frequencies['螺蛳粉']} n\n"
    assert "螺蛳粉" not in stock_jieba().lcut("我爱吃螺蛳粉")
    assert "螺蛳粉" in stock_jieba(dictionary).lcut("我爱吃螺蛳粉")
    assert rejected not in discover(reviews, labels=labels).words
    assert discover(reviews, labels=labels, threshold=2).words == ["螺蛳粉"]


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


def test_decisions_stay_with_their_report(reviewer, few):
    reviewer.open(few)
    reviewer.press("a")
    reviewer.open(listing(WORDS, planted(*WORDS)[1:]))  # the same words under the same file name
    assert reviewer.words("accepted") == []
    page = reviewer.open(few)
    assert reviewer.words("accepted") == few.words[:1]
    other = reviewer.context.new_page()
    other.goto(page.url)
    other.keyboard.press("r")
    expect(page.locator("#tally")).to_contain_text("1 accepted · 1 rejected")


def test_a_browser_without_storage_warns(reviewer, few):
    reviewer.context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    reviewer.open(few)
    reviewer.press("a")
    assert "not keeping your decisions" in reviewer.text("#notice")
    assert read_labels(reviewer.download("labels")) == {few.words[0]: True}


def test_earlier_labels_are_carried_on(reviewer, save):
    earlier = save("earlier.tsv", "螺蛳粉\t1\n显眼包\t0\n不在文中\t1\n楚南栀\t1\n")
    reviewer.open(listing(WORDS, planted(*WORDS), labels=earlier))
    assert set(reviewer.words("accepted")) == {"螺蛳粉", "楚南栀"}
    reviewer.press("a")
    reviewer.search("楚南栀")
    reviewer.press("c")
    assert read_labels(reviewer.download("labels")) == {"螺蛳粉": 1, "显眼包": 0, "不在文中": 1, "围炉煮茶": 1}


def test_sorting_filtering_and_the_threshold(reviewer, found):
    page, rows = reviewer.open(found), [row for row in found if not row.variant]
    page.get_by_role("button", name="Count").click()
    assert reviewer.words()[:5] == [row.word for row in sorted(rows, key=lambda row: -row.count)][:5]
    page.get_by_role("button", name="Score").click()
    page.select_option("#unit", "word")
    assert reviewer.words()[:5] == [row.word for row in rows if row.unit == "word"][:5]
    page.select_option("#unit", "")
    page.locator("#threshold").fill(str(len(found) - 5))
    assert reviewer.words() == [row.word for row in rows if row.score >= found.columns["score"][4]]
    assert reviewer.text("#remaining").endswith(f": {len(reviewer.words())} of {len(found)}")


def test_kinds_filter(reviewer, reviews):
    result = discover(reviews, generator="tokens", scorer="frequency", threshold=0)
    reviewer.open(result).select_option("#kind", "bigram")
    assert reviewer.words()[:5] == [row.word for row in result if row.kind == "bigram" and not row.variant][:5] != []


def test_variants_are_apart(reviewer):
    page = reviewer.open(listing(["螺蛳粉", "電腦"], planted("螺蛳粉", "電腦")))
    assert reviewer.words() == ["螺蛳粉"]
    page.get_by_role("button", name="Variants").click()
    assert reviewer.words() == ["電腦"]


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
    result = listing(["螺蛳粉"], save("<i>.txt", "\n".join(["螺蛳粉", *lines])))
    columns = {name: column.repeat(len(words)) for name, column in result.columns.items()}
    page = reviewer.open(replace(result, columns=columns | {"word": np.array(words, object)}))
    assert reviewer.words() == words
    assert reviewer.text("#subtitle") == "<i>.txt"
    for line in lines:
        assert line.removesuffix("--") in "".join(page.locator(".sentence").all_text_contents())
        reviewer.press("a")
    labels = reviewer.download("labels")
    assert not any(line[0] in "=+-@" for line in labels.read_text("utf-8").splitlines())
    assert read_labels(labels) == dict.fromkeys(words, True)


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


def test_keywords(reviewer, reviews):
    result = keywords(reviews)
    reviewer.open(result).select_option("#new", "1")
    assert reviewer.words() == [row.word for row in result if row.new] != []


@pytest.mark.parametrize("every", [None, "7d"])
def test_hot_words_show_their_counts_over_time(reviewer, every):
    days = [date(2024, 1, 1) + timedelta(day) for day in range(21)]
    posts = [{"day": day, "text": f"{line}{day}"} for day in days for line in planted("天气", "电脑", "工作")]
    for day, repeats in ((days[8], 2), (days[19], 20)):
        posts += [{"day": day, "text": f"{line}{day} {n}"} for line in planted("螺蛳粉") for n in range(repeats)]
    page = reviewer.open(hot(posts, column="text", time_column="day", every=every, trend_threshold=1))
    reviewer.search("螺蛳粉")
    assert reviewer.words() == ["螺蛳粉"] * (2 if every else 1)
    assert page.locator(".chart p > *").all_text_contents() == ["2024-01-01", "peak 2024-01-20: 160", "2024-01-21"]
    assert page.get_attribute(".chart rect", "x") == ("7" if every else "14")
    reviewer.press("a")
    assert reviewer.words("accepted") == reviewer.words()
    assert reviewer.download("dictionary").read_text("utf-8").count("螺蛳粉") == 1


def test_a_narrow_screen_needs_no_sideways_scrolling(reviewer, found):
    page = reviewer.open(found)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for selector in ("h2", "#accept", "#save-dictionary", "#rows [aria-selected=true]"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.95)
