"""No decision is lost, and none reaches another text."""

import pytest
from playwright.sync_api import expect
from support import listing, planted

from jieba_newword import discover, keywords
from jieba_newword.reading import labels as reader


def test_decisions_survive_another_threshold(reviewer, found, reviews):
    reviewer.open(found)
    reviewer.press("a", "End")
    first, last = found.words[0], reviewer.text("h2")
    reviewer.press("r")
    for options in ({"top": 3}, {"threshold": 0.1}, {"scorer": "pmi"}):
        reviewer.open(discover(reviews, **options), "another.html")
        assert reviewer.verdicts() == {first: True, last: False}
        reviewer.search(last)
        assert reviewer.words("rejected") == [last]


def test_decisions_stay_with_their_text(reviewer, few, four_words):
    reviewer.open(few)
    reviewer.press("a")
    reviewer.open(listing(four_words, planted(*four_words)[1:]))  # the same words under the same file name
    assert reviewer.words("accepted") == []
    reviewer.open(few)
    assert reviewer.words("accepted") == few.words[:1]


def test_two_tabs_share_their_decisions(reviewer, few):
    page = reviewer.open(few)
    reviewer.press("a")
    other = reviewer.context.new_page()
    other.goto(page.url)
    other.keyboard.press("r")
    expect(page.locator("#tally")).to_contain_text("1 accepted · 1 rejected")


def test_what_is_not_downloaded_shows(reviewer, few):
    page = reviewer.open(few)
    reviewer.press("a", "r")
    page.reload()
    assert reviewer.text("#pending") == "2 not downloaded"
    reviewer.download("labels")
    page.reload()
    assert reviewer.text("#pending") == ""
    reviewer.press("u")
    assert reviewer.text("#pending") == "1 not downloaded"


def test_a_browser_without_storage_warns(reviewer, few):
    reviewer.context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    reviewer.open(few)
    reviewer.press("a")
    assert "not keeping your decisions" in reviewer.text("#notice")
    assert reviewer.verdicts() == {few.words[0]: True}


def test_earlier_labels_are_visible_and_reversible(reviewer, save, four_words, stock_jieba):
    earlier = save("earlier.tsv", "螺蛳粉\t1\n显眼包\t0\n不在文中\t1\n楚南栀\t1\n")
    page = reviewer.open(listing(four_words, planted(*four_words), labels=earlier))
    assert (reviewer.text("#tally"), reviewer.text("#pending")) == ("3 accepted · 1 rejected · 1 to go", "")
    page.click("#rows .rejected .word")
    assert page.locator(".sentence mark").all_text_contents() == ["显眼包"] * 3
    reviewer.press("a")
    reviewer.search("楚南栀")
    reviewer.press("c")
    page.reload()
    assert reviewer.verdicts() == {"螺蛳粉": True, "显眼包": True, "不在文中": True}
    assert "显眼包" in stock_jieba(reviewer.download("dictionary")).lcut("他是个显眼包", HMM=False)


def test_an_edited_labels_file_overrides_only_what_was_downloaded(reviewer, few, four_words, save):
    first, second = few.words[:2]
    reviewer.open(few)
    reviewer.press("a")
    reviewer.download("labels")
    reviewer.press("a")
    edited = save("edited.tsv", f"{first}\t0\n{second}\t0\n")
    page = reviewer.open(listing(four_words, planted(*four_words), labels=edited))
    assert (reviewer.words("rejected"), reviewer.words("accepted")) == ([first], [second])
    assert f"overrides decisions made here. Now: {first} (Rejected)." in reviewer.text("#notice")
    page.click("#rows .rejected .accept")
    reviewer.download("labels")
    page.reload()
    assert reviewer.words("rejected") == []


@pytest.mark.parametrize(("keys", "row"), [("a", "0\tnz"), ("r", "1\tnz"), ("a", "1\tnz")])
def test_an_edit_to_a_downloaded_row_comes_back_whole(reviewer, few, four_words, save, keys, row):
    reviewer.open(few)
    for key in keys:
        reviewer.press(key)
    reviewer.download("labels")
    edited = f"{few.words[0]}\t{row}\n"
    reviewer.open(listing(four_words, planted(*four_words), labels=save("edited.tsv", edited)))
    assert reviewer.text("#pending") == ""
    assert edited in reviewer.download("labels").read_text("utf-8")


def test_a_decision_that_was_taken_back_yields_to_the_labels_file(reviewer, few, four_words, save):
    page = reviewer.open(few)
    reviewer.press("a")
    reviewer.press("a")
    page.click("#rows .accepted .accept")
    assert reviewer.words("accepted") == few.words[1:2]
    reviewer.download("labels")
    reviewer.open(listing(four_words, planted(*four_words), labels=save("edited.tsv", f"{few.words[0]}\t1\n")))
    assert few.words[0] in reviewer.words("accepted")


SAVED = {
    "as downloaded": "\ufeffword\tlabel\ttag\n螺蛳粉\t1\t\n显眼包\t0\t\n电子榨菜\t1\tnz\n".encode(),
    "Unicode text": "词语\t标注\t词性\r\n螺蛳粉\t是\r\n显眼包\t否\r\n电子榨菜\t√\t专名\r\n".encode("utf-16"),
    "a table": 'Title\n\nn;word;tag;label\n;"螺蛳粉";;TRUE\n2;显眼包;;0,0\n3;楚南栀;;\n4;电子榨菜;NZ;y'.encode(),
    "notes of many lines": 'word,label,tag,note\n螺蛳粉,1,,"见\n楚南栀,0\n"\n显眼包,0\n电子榨菜,1,nz\n'.encode(),
    "stray quotes": 'word\tlabel\ttag\t注\n螺蛳粉\t1\t\t说，"好\n显眼包\t0\n电子榨菜\t1\tnz\t15"\n'.encode(),
    "typed": "# 备注\n螺蛳粉 1\n显眼包  0\n电子榨菜 1 nz\n".encode(),
    "typed in full width": "螺蛳粉；1\n显眼包\u30000\n电子榨菜，1，nz\n".encode(),
    "typed among tabs": "螺蛳粉 1\n显眼包\t0\n电子榨菜\t1\tnz\n".encode(),
    "added in a sheet": "word,score,count,av,label\n螺蛳粉,0,,,1\n显眼包,0,3个字,,\n电子榨菜,1,nz,,\n".encode(),
    "added to a table": "word,score,count,av,label\n螺蛳粉,1,9,9,1\n显眼包,0\n电子榨菜\t1\tnz\n".encode(),
    "an empty first column": ",,\n,螺蛳粉,1\n,显眼包,0\n,电子榨菜,1,nz\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_importing_labels(reviewer, few, save, form):
    reviewer.open(few)
    reviewer.import_labels(save("theirs.csv", SAVED[form]))
    assert "3 read, 3 changed" in reviewer.text("#notice")
    assert (reviewer.words("accepted"), reviewer.words("rejected")) == (["螺蛳粉", "电子榨菜"], ["显眼包"])
    assert reviewer.download("dictionary").read_text("utf-8") == "螺蛳粉 8 n\n电子榨菜 300 nz\n"
    reviewer.press("u")
    assert reviewer.words("undecided") == reviewer.words() == few.words


@pytest.mark.parametrize(
    ("content", "word"),
    [
        pytest.param("联发科 1 好,很好\n钢化膜 0\n", "联发科", id="a comma in the first typed note"),
        pytest.param("联发科 1\n钢化膜 0 差,很差\n", "联发科", id="a comma in a later typed note"),
        pytest.param("联发科 1 好,很好\n钢化膜\t0\n联发科,1\n", "联发科", id="as many tabs as commas"),
        pytest.param("360\t1\n钢化膜\t0\n", "360", id="a number"),
        pytest.param('"iPhone 13" 1\n钢化膜 0\n', "iPhone 13", id="a typed word in quotes"),
        pytest.param('钢化膜 0\n"联发科"，1\n', "联发科", id="a later typed word in quotes"),
        pytest.param('联发科,1,"问过了\n是品牌,对"\n钢化膜,0\n', "联发科", id="a note that looks like a row"),
    ],
)
def test_the_page_and_a_run_read_every_decision(reviewer, few, save, content, word):
    path = save("theirs.csv", content)
    assert reader.read_labels(path) == {word: reader.Label(True), "钢化膜": reader.Label(False)}
    reviewer.open(few)
    reviewer.import_labels(path)
    assert reviewer.verdicts() == {word: True, "钢化膜": False}


def test_a_bad_file_changes_nothing(reviewer, few, save):
    faults = {
        "line 2 is not a word": "螺蛳粉\t1\n显眼包\t也许\n",
        "line 3 is not a word": "word\tlabel\n螺蛳粉\t1\n显眼包|0\n",
        "line 4 is not a word": 'word,label,note\n螺蛳粉,1,"一\n二"\n显眼包,也许\n',
        "line 2, a quote opens": 'word\tlabel\tnote\n螺蛳粉\t1\t"\n显眼包\t0\t"\n楚南栀\t1\n',
        "line 3, a quote opens": 'word\tlabel\tnote\n甲乙\t1\t\n螺蛳粉\t1\t"同上\n显眼包\t0\t"\n',
        "line 1, a quote opens": '螺蛳粉,1,",甲\n显眼包,0,",乙\n',
        "line 2 contradicts an earlier line about 螺蛳粉": "螺蛳粉\t1\n螺蛳粉\t0\n",
        "no row with a word": "螺蛳粉 8 n\n",
        "not UTF-8": "螺蛳粉\t1\n".encode("gbk"),
    }
    reviewer.open(few)
    for number, (cause, content) in enumerate(faults.items()):
        reviewer.import_labels(save(f"bad{number}.tsv", content))
        assert cause in reviewer.text("#notice")
        assert reviewer.words("undecided") == few.words


def test_the_page_knows_the_answers_that_a_run_knows(reviewer, few):
    assert reviewer.open(few).evaluate("[YES, NO, Object.fromEntries(TAG_NAMES)]") == [
        [*reader.YES],
        [*reader.NO],
        reader.TAG_NAMES,
    ]


def test_accepting_all_gives_the_runs_dictionary(reviewer):
    result = listing(["C位", "楚南栀"], planted("C位", "楚南栀") + [f"{line}呀" for line in planted("c位")[:5]])
    reviewer.open(result).click("#accept-rest")
    lines = reviewer.download("dictionary").read_text("utf-8").splitlines()
    assert lines == result.entries.lines()
    assert {line.split()[0] for line in lines} == {"C位", "c位", "楚南栀"}


def test_a_label_in_another_case_is_the_same_row(reviewer, save):
    reviewer.open(listing(["AI绘画"], planted("AI绘画"), labels=save("labels.tsv", "ai绘画\t1\n")))
    assert reviewer.words() == reviewer.words("accepted") == ["AI绘画"]


def test_odd_words_in_the_labels_come_back(reviewer, save, four_words):
    labels = {"长" * 60: False, "马克·吐温": True, "a b": False, "囧": True, "😀": False, "，": False, "<b>": True}
    earlier = save("labels.tsv", "".join(f"{word}\t{int(accepted)}\n" for word, accepted in labels.items()))
    reviewer.open(listing(four_words, planted(*four_words), labels=earlier))
    reviewer.press(*["j"] * 12)
    assert reviewer.words()[4:] == list(labels)
    assert reviewer.verdicts() == labels


def test_the_page_knows_the_headings_and_answers_that_a_run_does(reviewer, few):
    in_page = reviewer.open(few).evaluate("[Object.values(HEADINGS), YES, NO, Object.fromEntries(TAG_NAMES)]")
    assert in_page == [list(map(list, reader.HEADINGS)), list(reader.YES), list(reader.NO), reader.TAG_NAMES]


def test_an_import_reads_or_refuses_decisions_under_an_unknown_heading(reviewer, few, save):
    reviewer.open(few)
    reviewer.import_labels(save("far.csv", "word,score,tag,要不要\n螺蛳粉,0.9,n,0\n"))
    assert "column 4 holds decisions" in reviewer.text("#notice")
    reviewer.import_labels(save("near.csv", "word,要不要,tag\n螺蛳粉,0,n\n"))
    assert reviewer.verdicts() == {"螺蛳粉": False}


def test_another_letter_case_is_the_listed_word(reviewer, save):
    reviewer.open(listing(["C位", "B站"], planted("C位", "B站")))
    reviewer.import_labels(save("case.tsv", "word\tok\tlabel\nｃ位\t1\t0\n"))
    reviewer.add("b站")
    assert reviewer.verdicts() == {"C位": False, "B站": True}


def test_a_name_keeps_its_tag_when_typed_and_in_a_report_that_does_not_list_it(reviewer, checkout):
    story = checkout / "examples" / "story.txt"
    found = discover(story)
    name = next(row.word for row in found if row.tag == "nr")
    reviewer.open(found)
    reviewer.add(name)
    assert reader.read_labels(reviewer.download("labels")) == {name: reader.Label(True)}
    reviewer.open(discover(story, block={name}), "without.html")
    assert reviewer.download("dictionary").read_text(encoding="utf-8").split()[::2] == [name, "nr"]


def test_decisions_from_another_report_stay_out_of_the_keywords(reviewer, reviews, save):
    ranked = keywords(reviews, top=3)
    page = reviewer.open(ranked)
    reviewer.import_labels(save("other.tsv", "楚南栀\t1\n"))
    assert reviewer.words() == ranked.words
    page.get_by_text("Earlier labels").click()
    assert reviewer.words() == ["楚南栀"]


def test_undo_says_when_the_labels_file_still_decides(reviewer, reviews, found):
    reviewer.open(found)
    reviewer.press("a")
    reviewer.open(discover(reviews, labels=reviewer.download("labels")), "again.html")
    reviewer.press("u")
    assert f"still decides {found.words[0]}" in reviewer.text("#notice")


@pytest.mark.parametrize("is_met", [False, True])
def test_an_undo_after_a_download_holds_in_the_report_made_with_it(reviewer, few, four_words, is_met):
    page = reviewer.open(few)
    reviewer.press("a")
    page.click("#reject-rest")
    again = listing(four_words, planted(*four_words), labels=reviewer.download("labels"))
    if is_met:
        reviewer.open(again, "again.html")
        reviewer.open(few)
    reviewer.press("u")
    reviewer.open(again, "again.html")
    assert reviewer.text("#pending") == "3 not downloaded"
    assert f"{few.words[1]} (Undecided)" in reviewer.text("#notice")
    assert reviewer.verdicts() == {few.words[0]: True}
    page.reload()
    assert reviewer.text("#notice") == ""


def test_undoing_every_step_after_a_download_leaves_nothing(reviewer, few):
    reviewer.open(few)
    reviewer.press("a", "k", "r")
    reviewer.download("labels")
    reviewer.press("u")
    assert reviewer.words("accepted") == few.words[:1]
    reviewer.press("u")
    assert reviewer.words("undecided") == few.words


@pytest.mark.parametrize("imports", [1, 2])
def test_an_undone_import_leaves_its_words_never_decided(reviewer, few, four_words, save, imports):
    content = "螺蛳粉\t1\n显眼包\t0\n"
    page = reviewer.open(few)
    for number in range(imports):
        reviewer.import_labels(save(f"theirs{number}.tsv", content))
    assert reviewer.text("#pending") == ""
    page.reload()
    reviewer.press("u")
    assert reviewer.text("#pending") == ""
    reviewer.open(listing(four_words, planted(*four_words), labels=save("theirs.tsv", content)))
    assert reviewer.verdicts() == {"螺蛳粉": True, "显眼包": False}


def test_an_undone_import_leaves_an_earlier_download_known(reviewer, few, save):
    reviewer.open(few)
    reviewer.press("a")
    reviewer.download("labels")
    reviewer.import_labels(save("theirs.tsv", f"{few.words[0]}\t0\n"))
    reviewer.press("u")
    assert (reviewer.words("accepted"), reviewer.text("#pending")) == (few.words[:1], "")


def test_undoing_an_import_after_a_download_holds_in_the_report_made_with_it(reviewer, few, four_words, save):
    reviewer.open(few)
    reviewer.import_labels(save("theirs.tsv", "螺蛳粉\t1\n"))
    again = listing(four_words, planted(*four_words), labels=reviewer.download("labels"))
    reviewer.press("u")
    reviewer.open(again)
    assert (reviewer.words("accepted"), reviewer.text("#pending")) == ([], "1 not downloaded")
