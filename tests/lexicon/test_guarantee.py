"""The dictionary's guarantee, checked in real jieba."""

import re
import warnings

import pytest
from support import listing, planted, unfiltered

from jieba_newword import discover


def assert_guaranteed(lines, stock_jieba, own=()):
    before, after = stock_jieba(own), stock_jieba(own, lines)
    assert lines
    assert all(re.fullmatch(r"\S+ [1-9][0-9]* [a-z]+", line) for line in lines)
    words = {line.split()[0] for line in lines}
    assert len(words) == len(lines)
    assert [word for word in words if before.FREQ.get(word)] == []
    for hmm in (False, True):
        assert [word for word in words if after.lcut(word, HMM=hmm) != [word]] == []

    pairs = {word[:2] for word in words}
    touched = [known for known, frequency in before.FREQ.items() if frequency and not pairs.isdisjoint(_pairs(known))]
    changed = [known for known in touched if after.lcut(known, HMM=False) != [known]]
    assert [known for known in changed if before.lcut(known, HMM=False) == [known]] == []


def _pairs(word):
    return map(str.__add__, word, word[1:])


def test_the_default_dictionary_of_the_sample(reviews, stock_jieba, tmp_path):
    discover(reviews, output=tmp_path / "userdict.txt")
    assert_guaranteed((tmp_path / "userdict.txt").read_bytes().decode().split("\n")[:-1], stock_jieba)
    assert "螺蛳粉" not in stock_jieba().lcut("室友半夜煮螺蛳粉")
    assert "螺蛳粉" in stock_jieba(tmp_path / "userdict.txt").lcut("室友半夜煮螺蛳粉")


def test_junk_that_overlaps_and_competes(reviews, stock_jieba):
    assert_guaranteed(unfiltered(reviews, min_count=2).entries.lines(), stock_jieba)


@pytest.mark.parametrize("name", ["forum", "trad"])
def test_real_text(data, stock_jieba, name):
    result = discover(data / "yardstick" / "sets" / name / "raw.txt", scorer="ami_lw", top=1500)
    assert_guaranteed(result.entries.lines(), stock_jieba)


def test_entries_win_against_the_users_own(save, stock_jieba):
    own = save("userdict.txt", "螺蛳 9000000 n\n粉丝团\n")
    lines = listing(["螺蛳粉"], planted("螺蛳粉"), update=own).entries.lines()
    assert_guaranteed(lines, stock_jieba, ["螺蛳 9000000 n", "粉丝团"])


def test_frequencies_are_modest(stock_jieba):
    frequencies = listing(["大数据", "螺蛳粉"], planted("大数据", "螺蛳粉")).entries.frequencies
    assert stock_jieba().suggest_freq("大数据") <= frequencies["大数据"] < 1000
    assert frequencies["螺蛳粉"] < 1000


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("AI", "Latin"),
        ("𠮷野家", "never joins"),
        ("卡拉ＯＫ厅", "never joins"),
        ("二〇加", "never joins"),
        ("中国", "known"),
    ],
)
def test_a_word_unfit_for_jieba_stays_in_the_tables(word, reason):
    result = listing([word, "螺蛳粉"], planted(word, "螺蛳粉"))
    assert word in result.words
    assert list(result.entries.frequencies) == ["螺蛳粉"]
    assert reason in result.entries.withheld[word]


def test_a_mixed_entry_is_written_unless_it_would_break_a_latin_run(stock_jieba):
    assert_guaranteed(listing(["B站"], planted("B站")).entries.lines(), stock_jieba)
    entries = listing(["B站"], [*planted("B站"), "插在USB站上面"]).entries
    assert entries.lines() == []
    assert "break a Latin" in entries.withheld["B站"]


@pytest.mark.parametrize(
    ("word", "line", "is_withheld"),
    [
        ("白鸭绒90", "填充白鸭绒90%以上", True),
        ("尿蛋白+", "复查尿蛋白++", True),
        ("USB接口", "1.USB接口供电不足", False),
        ("SD卡", "用TF-SD卡套塞进去", False),
        ("softmax函数", "调用masked_softmax函数", False),
        ("魅族18", "魅族18.第二名是谁", False),
        ("魅族18", "魅族18.5万台", True),
        ("5G版", "还有2.5G版的", True),
        ("魅族18", "买了魅族185台", True),
    ],
)
def test_a_sign_at_which_jieba_cuts_anyway_withholds_nothing(word, line, is_withheld, stock_jieba):
    entries = listing([word], [*planted(word), line]).entries
    assert (word in entries.withheld) == is_withheld

    def latin_cuts(tokenizer):
        starts = (start for _, start, _ in tokenizer.tokenize(line))
        return {start for start in starts if start and line[start - 1 : start + 1].isascii()}

    assert bool(latin_cuts(stock_jieba([f"{word} 100 n"])) - latin_cuts(stock_jieba())) == is_withheld


def test_a_result_loads_into_a_tokenizer(stock_jieba):
    tokenizer = stock_jieba()
    listing(["生椰拿铁"], planted("生椰拿铁")).load_into(tokenizer)
    assert tokenizer.lcut("一杯生椰拿铁") == ["一杯", "生椰拿铁"]


def test_textrank_accepts_the_tag(stock_jieba):
    tokenizer = stock_jieba(listing(["生椰拿铁"], planted("生椰拿铁")).entries.lines())
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from jieba import analyse, posseg

    ranker = analyse.TextRank()
    ranker.tokenizer = posseg.POSTokenizer(tokenizer)
    assert "生椰拿铁" in ranker.textrank("。".join(planted("生椰拿铁")))
