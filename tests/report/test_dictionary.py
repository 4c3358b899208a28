"""The page's dictionary is the one that a run writes with its labels, or the page says where it may not be."""

import pytest
from support import listing, planted, unfiltered

from jieba_newword import Generator, Scorer, keywords
from jieba_newword_plugins.sinks.report.entries import kept_dictionary

EDITIONS = [*planted("魅族18", "魅族18Pro", "魅族18s"), "魅族18max呢"]


def scored(finds, near_misses, lines, **options):
    """A result with exactly these finds and near misses."""
    scorer = Scorer(
        "given", "the test's scores", lambda table: [0.9 if word in finds else 0.45 for word in table["word"]]
    )
    generator = Generator("given", "the test's words", lambda run: [*finds, *near_misses])
    return unfiltered(lines, generator="given", scorer="given", threshold=0.5, plugins=[generator, scorer], **options)


def decide(reviewer, **keys):
    for word, key in keys.items():
        reviewer.search(word)
        assert reviewer.text("h2") == word
        reviewer.press(key, "Escape")


def downloaded(reviewer):
    return sorted(reviewer.download("dictionary").read_text("utf-8").splitlines())


@pytest.mark.parametrize(
    ("finds", "near_misses"),
    [
        (["魅族18", "魅族18Pro", "魅族18s"], []),
        (["魅族18"], ["魅族18Pro", "魅族18s"]),
        (["魅族18s"], ["魅族18", "魅族18Pro"]),
    ],
)
def test_a_product_comes_with_its_editions_until_one_is_rejected(reviewer, finds, near_misses):
    page = reviewer.open(scored(finds, near_misses, EDITIONS))
    decide(reviewer, 魅族18="a")
    again = scored(finds, near_misses, EDITIONS, labels=reviewer.download("labels"))
    reviewer.search("魅族18")
    shown = sorted(page.locator(".cuts code").all_text_contents())
    assert downloaded(reviewer) == shown == sorted(again.entries.lines())
    assert len(shown) == 4

    decide(reviewer, 魅族18Pro="r")
    again = scored(finds, near_misses, EDITIONS, labels=reviewer.download("labels"))
    assert "魅族18" in again.entries.withheld
    assert downloaded(reviewer) == []
    assert "(would break 魅族18Pro, which is not accepted): 魅族18" in reviewer.text("#notice")


def test_correcting_an_edition_to_its_product_promises_no_entry(reviewer):
    page = reviewer.open(scored(["魅族18", "魅族18Pro"], [], EDITIONS))
    reviewer.search("魅族18Pro")
    reviewer.press("e")
    page.fill("#typed", "魅族18")
    assert "would break 魅族18Pro" in reviewer.text("#outcome")
    page.click("#cancel")
    decide(reviewer, 魅族18="a")
    assert reviewer.verdicts() == {"魅族18": True}
    assert len(downloaded(reviewer)) == 4


def test_an_edition_without_a_row_can_be_rejected_in_any_case(reviewer, save):
    reviewer.open(listing(["魅族18"], EDITIONS))
    reviewer.import_labels(save("labels.tsv", "魅族18\t1\n魅族18MAX\t0\n"))
    assert downloaded(reviewer) == []


@pytest.mark.parametrize("finds", [["B站"], []])
def test_a_word_waits_for_the_near_miss_that_shields_it(reviewer, finds):
    lines = planted("B站", "USB站")
    near_misses = [word for word in ("B站", "USB站") if word not in finds]
    reviewer.open(scored(finds, near_misses, lines))
    for word, size in (("B站", 0), ("USB站", 2)):
        decide(reviewer, **{word: "a"})
        again = scored(finds, near_misses, lines, labels=reviewer.download("labels"))
        assert downloaded(reviewer) == sorted(again.entries.lines())
        assert len(again.entries.lines()) == size


def test_a_near_miss_has_its_spellings(reviewer):
    lines = planted("C位") + [f"{line}呀" for line in planted("c位")[:5]]
    reviewer.open(scored([], ["C位"], lines))
    decide(reviewer, C位="a")
    assert downloaded(reviewer) == ["C位 8 n", "c位 5 n"]


def test_the_updated_file_is_neither_overridden_nor_replaced(reviewer, save):
    options = {"update": save("userdict.txt", "嘉莱特 5000 nt\n楚南栀 70 nr\n"), "dry_run": True}
    words = ["嘉莱特", "楚南栀", "螺蛳粉"]
    reviewer.open(listing(words, planted(*words), labels={"楚南栀": True, "螺蛳粉": True}, **options))
    reviewer.add("嘉莱特")
    assert downloaded(reviewer) == ["螺蛳粉 8 n"]
    assert "(already in userdict.txt): 嘉莱特、楚南栀" in reviewer.text("#notice")
    assert reviewer.download("dictionary").name == "userdict-additions.txt"


@pytest.mark.parametrize("own", ["嘉莱特 5000 nt\n内部代号 5000 n\nC++ 5 n\nA B 5 n\n", ""], ids=["words", "empty"])
def test_the_page_holds_only_those_words_of_the_updated_file_that_the_text_has(save, own):
    result = listing(["螺蛳粉"], planted("螺蛳粉", "嘉莱特"), update=save("userdict.txt", own), dry_run=True)
    kept = kept_dictionary(result)
    assert kept["words"] == list(kept["common"]) == (["嘉莱特"] if own else [])


def test_new_entries_beat_the_words_of_the_updated_file(reviewer, save, stock_jieba):
    own = "点评 200000 n\n网 200000 n\n螺蛳 200000 n\n"
    options = {"update": save("userdict.txt", own), "dry_run": True}
    reviewer.open(scored([], ["点评网"], planted("点评网", "螺蛳"), **options))
    decide(reviewer, 点评网="a")
    again = scored([], ["点评网"], planted("点评网", "螺蛳"), labels=reviewer.download("labels"), **options)
    assert downloaded(reviewer) == again.entries.lines()
    reviewer.add("螺蛳网")
    assert stock_jieba([*own.splitlines(), *downloaded(reviewer)]).lcut("螺蛳网", HMM=False) == ["螺蛳网"]


def test_a_blocked_word_has_no_entry_although_it_is_accepted(reviewer):
    reviewer.open(listing(["螺蛳粉"], planted("螺蛳粉"), labels={"螺蛳粉": True}, block={"螺蛳粉"}))
    assert downloaded(reviewer) == []
    assert "(blocked by --block): 螺蛳粉" in reviewer.text("#notice")


def test_the_page_names_the_entries_that_it_could_not_check(reviewer):
    lines = [*planted("螺蛳粉", "楚南栀"), *planted("骁龙8")[:3], "骁龙870不错"]
    reviewer.open(listing(["楚南栀", "骁龙8"], lines)).click("#accept-rest")
    reviewer.download("dictionary")
    assert "Not checked" not in reviewer.text("#notice")
    reviewer.open(keywords(lines, top=1)[:0], "keywords.html")
    reviewer.download("dictionary")
    assert "may break other words: 骁龙8、楚南栀." in reviewer.text("#notice")
    reviewer.search("骁龙8")
    assert "Not checked" in reviewer.text(".cuts")
