"""Letter case, and names that hold a sign."""

import pytest
from support import listing, planted, unfiltered

from jieba_newword import discover, explain, hot
from jieba_newword.corpus.spellings import find_uses


def test_letter_case_counts_together_under_the_commonest_spelling():
    lines = [*planted("K歌房"), "这家k歌房不错。", *(f"设k为{number}，则k是常数。" for number in range(20))]
    result = unfiltered(lines)
    rows = {row.word: row["count"] for row in result}
    assert rows["K歌房"] == 9
    assert "k歌房" not in rows
    assert "设k为" in rows
    assert find_uses(result.run.corpus, ["k歌房", "歌房"]).spellings == {"k歌房": {"K歌房": 8, "k歌房": 1}}


@pytest.mark.parametrize(("label", "written"), [("k歌房", "K歌房"), ("云-边-端", "云-边-端"), ("gpt-4o", "GPT-4o")])
def test_an_accepted_word_is_listed_once_as_the_text_spells_it(prose, save, label, written):
    result = discover([*prose, *planted(written)], labels=save("labels.tsv", f"{label}\t1\nZ世代\t1\n"))
    assert [word for word in result.words if word.lower() == label] == [written]
    assert list(result.details["accepted_unlisted"]) == ["Z世代"]


def test_an_accepted_word_with_a_boundary_is_told_so(save):
    result = discover(planted("油/电"), labels=save("labels.tsv", "油/电\t1\n"))
    assert result.details["accepted_unlisted"] == {"油/电": "it holds '/', which parts words"}


@pytest.mark.parametrize("commoner", ["5g", "5G"])
def test_a_name_and_a_quantity_that_differ_in_case_are_told_apart(commoner):
    lines = [*planted("5G专网", "5g酵母"), *(f"第{number}处写着{commoner}。" for number in range(30))]
    words = discover(lines, scorer="frequency", threshold=0).words
    assert "5G专网" in words
    assert "5g酵母" not in words


def test_a_framework_is_no_web_address():
    words = unfiltered(planted("ADO.NET", "example.net", "WWW.EXAMPLE.NET")).words
    assert [word for word in words if word.isascii()] == ["ADO.NET"]


def test_a_blocked_word_goes_in_any_case(prose, save):
    lines = [*prose, *planted("K线图")]
    assert "K线图" in discover(lines).words
    assert "K线图" not in discover(lines, block=save("block.txt", "k线图")).words


@pytest.mark.parametrize(
    "name",
    ["运-20", "汽车2.0", "Claude-3.5", "Wi-Fi", "G++", "F#", "Vue.js", "R&B", "γ-氨基丁酸", "Ⅲ期临床", "让·雷诺"],
)
def test_a_name_with_a_sign_is_a_candidate(name):
    rows = {row.word: row["count"] for row in unfiltered(planted(name))}
    assert rows[name] == 8
    assert not [word for word in rows if word[0] in "-·" or word[-1] in "-·"]


@pytest.mark.parametrize(
    "code",
    [
        "max_batch_size",
        "os.path.join",
        "max-batch-size",
        "zh-cn",
        "a-z0-9",
        "2024-05-01",
        "v2.1",
        "vivo",
        "n-1",
        "i+1",
        "x-y",
    ],
)
def test_code_numbers_and_plain_latin_are_none(code):
    assert code not in unfiltered(planted(code)).words


def test_a_plus_between_words_is_a_boundary():
    corpus = listing([], "鸡蛋+牛奶，“文旅+”").run.corpus
    assert corpus.count(["鸡蛋+", "文旅+", "鸡蛋"]).tolist() == [0, 1, 1]


@pytest.mark.parametrize(("name", "remainder"), [("Ⅲ型胶原蛋白", "型胶原蛋白"), ("β2受体激动剂", "2受体激动剂")])
def test_no_headless_remainder(prose, name, remainder):
    result = discover([*prose, *planted(name)])
    assert name in result.words
    assert remainder not in result.words


def test_a_dotted_name_may_be_longer_than_other_words():
    name = "亚历山德罗斯基·维斯孔蒂尼"
    rows = {row.word: row for row in unfiltered([*planted(name), "另一位是让·雷诺。"])}
    assert (rows[name]["count"], rows[name].av) == (8, 8)
    assert rows["维斯孔蒂尼"].av == 8
    assert name not in unfiltered(planted(name), max_len=12).words


def test_serial_numbers_are_no_names(prose):
    def listed(tickets):
        lines = planted(*(f"BUG-{number}" for number in range(100, 100 + tickets)))
        return [word for word in discover([*prose, *lines], top=500).words if word.startswith("BUG-")]

    assert "BUG-101" in listed(3)
    assert not [word for word in listed(40) if word.isascii()]


@pytest.mark.parametrize("name", ["A/B实验", "I/O调度器", "T+1结算", "1+X证书", "H.266", "5G-A"])
def test_a_sign_between_single_letters_is_part_of_the_name(prose, name):
    assert [word for word in discover([*prose, *planted(name)]).words if word in name] == [name]


@pytest.mark.parametrize("name", ["CI/CD流水线", "1:1复刻", "3+2贯通班", "①号线", "Ⓐ级纯电车"])
def test_a_name_that_a_sign_cuts_leaves_no_remainder(prose, name):
    assert not [word for word in discover([*prose, *planted(name)]).words if word in name]


def test_alternatives_and_the_items_of_a_list_are_no_remainders(prose):
    result = discover([*prose, *planted("K歌房"), "楼上有KTV/K歌房，也教C/C++和CPU/GPU。"])
    assert "K歌房" in result.words
    assert result.run.corpus.count(["K歌房", "C++", "GPU"]).tolist() == [9, 1, 1]
    endings = ["很下饭", "要冷吃", "别放糖", "最好卖", "已售罄", "有点麻"]
    items = [f"{number}藤椒钵钵鸡{ending}" for number, ending in zip("①②③①②③", endings, strict=True)]
    assert "藤椒钵钵鸡" in discover([*prose, *items]).words


def test_a_remainder_is_no_hot_word(prose):
    assert "号线" not in hot(planted("①号线"), history=prose).words
    assert "号线" in hot(planted("①号线"), history=prose, no_filter="headless_guesses").words


@pytest.mark.parametrize("option", ["known", "block"])
def test_a_name_with_a_hyphen_that_is_not_listed_leaves_no_remainder(option):
    words = discover(planted("苏-57战机", "螺蛳粉"), top=50, **{option: {"苏-57战机"}}).words
    assert "螺蛳粉" in words
    assert "57战机" not in words


@pytest.mark.parametrize(("written", "word"), [("Ｃ位", "C位"), ("⼩红书", "小红书"), ("螺蛳\u200b粉", "螺蛳粉")])
def test_a_word_copied_from_the_text_names_its_cleaned_form(written, word):
    text = planted(written)
    assert word in discover(text)
    assert word not in discover(text, block={written})
    assert word not in discover(text, known={written})
    assert word not in discover(text, labels={written: False})
    assert explain(written, text).rank == 1


def test_without_the_cleaner_a_listed_word_stays_as_written():
    assert "Ｃ位" not in listing(["Ｃ位"], planted("Ｃ位"), block={"Ｃ位"}, no_cleaner="characters", no_filter=())


def test_an_odd_word_in_a_list_disturbs_no_other():
    labels = {"甲\n乙": False, "\u200b": False, "Ｃ位": False, "螺蛳粉": True}
    assert discover(planted("C位", "螺蛳粉"), labels=labels).words == ["螺蛳粉"]


@pytest.mark.parametrize("word", ["wi-fi", "lo-fi", "A-Zone"])
def test_a_short_word_with_a_hyphen_is_a_candidate(word):
    assert word in unfiltered(planted(word)).words
